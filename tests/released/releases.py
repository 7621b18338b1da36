"""What is kept of each release: a folder in `kept/`, written by `record.py` and never edited."""

import json
from pathlib import Path

KEPT = Path(__file__).parent / "kept"
RELEASES = sorted(folder.name for folder in KEPT.glob("*/"))


def kept_text(release, name):
    return (KEPT / release / name).read_text(encoding="utf-8")


def kept(release, name):
    return json.loads(kept_text(release, f"{name}.json"))
