"""Users' files of texts, and files of results.

`open_records` gives texts with their other columns, `open_table` rows under a header, and `open_grid` bare cells.
"""

from whyfeel.files.records import Record, Records, open_records
from whyfeel.files.rows import Cells, Place, Row, Table
from whyfeel.files.tables import open_grid, open_table

__all__ = ["Cells", "Place", "Record", "Records", "Row", "Table", "open_grid", "open_records", "open_table"]
