"""What a reader guessed or left out."""

MOST_WARNINGS = 20
MOST_NAMED = 12
LONGEST_QUOTE = 24


class Notes:
    def __init__(self) -> None:
        self.said: dict[str, None] = {}

    def warn(self, sentence: str) -> None:
        self.said[sentence] = None

    def warnings(self) -> list[str]:
        said = list(self.said)
        if len(said) <= MOST_WARNINGS:
            return said
        shown = said[: MOST_WARNINGS - 1]
        return [*shown, f"{len(said) - len(shown):,} more warnings are not shown."]


def quoted(name: str) -> str:
    return f"“{name if len(name) <= LONGEST_QUOTE else name[: LONGEST_QUOTE - 1] + '…'}”"


def naming(heading: str, names: list[str]) -> list[str]:
    """Return one warning that names them, or none for none."""
    if len(names) > MOST_NAMED:
        names = [*names[: MOST_NAMED - 1], f"and {len(names) - MOST_NAMED + 1:,} more"]
    return [f"{heading}: {'; '.join(names)}."] if names else []
