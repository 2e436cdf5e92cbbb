"""Why a query got no answer. A server can map each class to a status."""

from whyfeel.errors import WhyfeelError


class BadQuery(WhyfeelError):
    """The query is not valid, or asks for something that is refused."""


class NotAcceptable(WhyfeelError):
    """This kind of query has no answer in any of the formats asked for."""


class QueryStopped(WhyfeelError):
    """The query passed the limit of time, memory or size."""


class Busy(WhyfeelError):
    """Other queries took every worker for as long as this one could wait."""


class Damaged(WhyfeelError):
    """A store in the cache cannot be read."""
