"""Why a query got no answer. A server can map each class to a status."""

from whyfeel.core.errors import WhyfeelError


class BadQuery(WhyfeelError):
    """The query cannot be run. The classes below name the commonest causes."""


class BadSyntax(BadQuery):
    """The message gives the line and column, where the parser does."""


class UpdateRefused(BadQuery):
    """It would change the store."""


class ServiceRefused(BadQuery):
    """It would call another server."""


class GraphRefused(BadQuery):
    """It names a graph that is not the store's own."""


class TooLong(BadQuery):
    """It has more than `limits.LONGEST_QUERY` characters."""


class NotAcceptable(WhyfeelError):
    """This kind of query has no answer in any of the formats asked for."""


class QueryStopped(WhyfeelError):
    """The query passed the limit of time, memory or size."""


class Busy(WhyfeelError):
    """Other queries took every worker for as long as this one could wait."""


class Damaged(WhyfeelError):
    """A store in the cache cannot be read."""
