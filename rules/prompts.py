"""Six short prompts for each result of each table. Programs that use `rules` are promised them."""

from rules.legs import TABLES, Table
from rules.making import stock

SHORT = {Table.LEG: "legs/several.toml", Table.COMPLICATION: "complications/particular.toml"}


def prompts_on(table: Table) -> dict[int, tuple[str, ...]]:
    entries = stock.scenes_in(stock.STOCK / SHORT[table])
    return {face: tuple(e.text for e in entries if e.result == face) for face in TABLES[table]}


PROMPTS = {table: prompts_on(table) for table in Table}
