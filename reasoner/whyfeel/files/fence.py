"""Formats whose libraries hold much in memory are read in a process of their own, under limits of memory and time.

A few kilobytes of PDF, ods or Parquet can stand for gigabytes, and nothing in their headers has to say so.
"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Self, TypeVar

from whyfeel.core.errors import WhyfeelError
from whyfeel.files.limits import READER_MEGABYTES, READER_SECONDS

if TYPE_CHECKING:
    from whyfeel.core.children import Child

T = TypeVar("T")
TOO_LARGE = f"takes more than the limit of {READER_MEGABYTES:,} MB to read. Save it as CSV or plain text, or in parts."

_items: Iterator[Any]


class Fence:
    """Reads one file at a time. Its process starts when first needed, and serves every file of a folder."""

    def __init__(self) -> None:
        self._child: Child[list[Any]] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._child:
            self._child.__exit__()
            self._child = None

    def run(self, name: str, kind: str, reader: Callable[..., Iterator[T]], *arguments: Any) -> Iterator[T]:
        """What `reader` yields. A refusal that it raises is worded to follow the file's name."""
        from whyfeel.core.children import Child, Died

        if not (self._child and self._child.is_alive()):
            self._child = Child(_step, quiet=True)
        child = self._child

        def watch(seconds: float) -> None:
            if child.megabytes() > READER_MEGABYTES:
                raise WhyfeelError(TOO_LARGE)
            if seconds > READER_SECONDS:
                raise WhyfeelError(f"takes more than the limit of {READER_SECONDS} seconds to read. Save it in parts.")

        try:
            found = child.call(kind, reader, arguments, watch=watch)
            while found:
                yield found[0]
                found = child.call(kind, None, (), watch=watch)
        except Died:
            raise WhyfeelError(f"{name} is damaged, or {TOO_LARGE}") from None
        except WhyfeelError as error:
            raise WhyfeelError(f"{name} {error}") from None


def _step(kind: str, reader: Callable[..., Iterator[Any]] | None, arguments: tuple[Any, ...]) -> list[Any]:
    """The next item in a list, which is empty at the end."""
    global _items
    try:
        if reader:
            _items = reader(*arguments)
        return [next(_items)]
    except StopIteration:
        return []
    except (WhyfeelError, KeyboardInterrupt):
        raise
    except MemoryError:
        raise WhyfeelError(TOO_LARGE) from None
    except BaseException as error:  # each library fails in its own ways, and a panic in Rust is no Exception
        raise WhyfeelError(f"cannot be read as {kind} ({error!s:.200}). Save it again.") from None
