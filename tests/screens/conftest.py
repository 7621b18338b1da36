from tests.seated import seated, supply_table, table  # noqa: F401
