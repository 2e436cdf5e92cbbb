"""The errors that whyfeel raises on purpose. Each message names the cause and, where there is one, the remedy."""


class WhyfeelError(Exception):
    """Something that the user can put right."""


class DataError(WhyfeelError):
    """A fault in a knowledge or rule file."""

    def __init__(self, file: str, line: int, cause: str) -> None:
        super().__init__(file, line, cause)
        self.file, self.line, self.cause = file, line, cause

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.cause}"
