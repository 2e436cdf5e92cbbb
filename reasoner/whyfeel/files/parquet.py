"""Parquet, a few rows at a time. Values keep their types as far as JSON has them; dates become ISO text."""

import json
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from whyfeel.files.fence import Fence
from whyfeel.files.limits import check_expansion
from whyfeel.files.rows import Row, Table

BATCH_ROWS = 256


def read_parquet(name: str, path: Path, fence: Fence) -> Table:
    batches = fence.run(name, "Parquet", _batches, path)
    columns, size = json.loads(next(batches))

    def values() -> Iterator[list[dict[str, Any]]]:
        packed, unpacked = path.stat().st_size, 0
        for batch in batches:
            check_expansion(name, packed, unpacked := unpacked + len(batch))
            rows = json.loads(batch, parse_constant=lambda name: None if name == "NaN" else name)
            yield [dict(zip(columns, row, strict=True)) for row in rows]

    rows = (Row(number, row) for number, row in enumerate(chain.from_iterable(values()), 1))
    return Table(name, columns, rows, size=size)


def _batches(path: Path) -> Iterator[str]:
    from pyarrow.parquet import ParquetFile

    file = ParquetFile(path)
    columns = [name for name in file.schema_arrow.names if not name.startswith("__index_level_")]
    yield json.dumps([columns, file.metadata.num_rows])
    for batch in file.iter_batches(BATCH_ROWS, columns=columns, use_threads=False):
        rows = zip(*(column.to_pylist() for column in batch.columns), strict=True)
        yield json.dumps(list(rows), default=_as_text)


def _as_text(value: Any) -> str:
    if isinstance(value, bytes):
        return value.decode("utf-8", "replace")
    return str(value.isoformat() if hasattr(value, "isoformat") else value)
