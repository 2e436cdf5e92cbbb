"""A pandas or Dask column in, a DataFrame of results out."""

import sys
from typing import Any

from whyfeel.batch.dispatch import Run
from whyfeel.batch.snapshot import Snapshot
from whyfeel.core.errors import WhyfeelError
from whyfeel.files import Record
from whyfeel.files.output.flat import COLUMNS, flatten
from whyfeel.workspace.live import Live

DTYPES = {str: "string", float: "float64", bool: "bool"}


def analyze_column(live: Live, column: Any, *, proofs: bool = False, jobs: int | None = 1) -> Any:
    if isinstance(column, str | bytes) or getattr(column, "ndim", 1) != 1:
        raise TypeError('analyze_column takes one column, as in analyze_column(frame["text"])')
    if "dask.dataframe" in sys.modules and isinstance(column, sys.modules["dask.dataframe"].Series):
        snapshot = Snapshot.of(live.state(), live.domain)
        return column.map_partitions(_frame, snapshot, proofs, 1, meta=_frame(column._meta, live, proofs, 1))
    return _frame(column, live, proofs, jobs)


def _frame(column: Any, knowledge: Live | Snapshot, proofs: bool, jobs: int | None) -> Any:
    try:
        import pandas as pd
    except ImportError:
        raise WhyfeelError('analyze_column needs pandas. Install it with: pip install "whyfeel[pandas]"') from None
    series = column if isinstance(column, pd.Series) else pd.Series(list(column), dtype=object)
    records = (Record.of(None if missing else value) for value, missing in zip(series, series.isna(), strict=True))
    kinds = COLUMNS | ({"proof": str} if proofs else {})
    rows = (tuple(flatten(result).values()) for _, result in Run(knowledge, records, proofs=proofs, jobs=jobs))
    frame = pd.DataFrame(list(rows), index=series.index, columns=list(kinds))
    return frame.astype({name: DTYPES[kind] for name, kind in kinds.items()})
