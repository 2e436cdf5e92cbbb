"""Analysis of many records: in this process, on every core, or on a Dask cluster."""
