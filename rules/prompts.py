"""Scenes to run for each result. The DM may reveal one, so each is told as the party meets it."""

from rules.legs import Table
from rules.prompt_tables.complications import COMPLICATION_PROMPTS
from rules.prompt_tables.legs import LEG_PROMPTS

PROMPTS: dict[Table, dict[int, tuple[str, ...]]] = {
    Table.LEG: LEG_PROMPTS,
    Table.COMPLICATION: COMPLICATION_PROMPTS,
}
