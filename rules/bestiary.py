"""The SRD's monsters, and finding one among them.

The figures in `srd/` are those of SRD 5.1 and SRD 5.2.1, a monster to a line. See the credits.
"""

import json
import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

from rules.house import EDITIONS
from rules.monsters import FRACTIONS, XP_BY_CR, Monster
from rules.refusal import BadInput
from rules.words import listed, match_key, sentences

NEAREST = 3
CR_AS_TYPED = {
    **{f"{cr:g}": cr for cr in XP_BY_CR},
    **{sign: cr for cr, sign in FRACTIONS.items()},
    **{f"1/{round(1 / cr)}": cr for cr in FRACTIONS},
}


@cache
def srd_monsters(edition: str) -> Mapping[str, Monster]:
    lines = files("rules").joinpath(f"srd/monsters-{edition}.jsonl").read_text("utf-8").splitlines()
    monsters = (Monster.from_values(json.loads(line)) for line in lines)
    return {each.key: each for each in monsters}


def in_either_edition(name: str, preferred: str) -> Monster | None:
    editions = (srd_monsters(each) for each in (preferred, *EDITIONS))
    return next(filter(None, (each.get(match_key(name)) for each in editions)), None)


def named(name: str, among: Mapping[str, Monster], field: str = "", advice: str = "") -> Monster:
    key = match_key(name)
    if key in among:
        return among[key]
    alike = [each.key for each in matching(name, among.values())] + get_close_matches(key, among)
    nearest = [among[each].name for each in dict.fromkeys(alike)][:NEAREST]
    hint = f"Did you mean {listed(nearest, 'or')}?" if nearest else ""
    raise BadInput(sentences(f"There is no monster called “{name}”.", hint, advice), field=field)


def parse_cr(typed: str) -> float:
    cr = CR_AS_TYPED.get(typed.lower().strip().removeprefix("cr").replace(" ", ""))
    if cr is None:
        raise BadInput("Give a CR of 0, 1/8, 1/4, 1/2, or 1 to 30.")
    return cr


def matching(search: str, monsters: Iterable[Monster]) -> list[Monster]:
    """Each word is part of a name, a type or a size, or else a CR. The closest names come first."""
    words = re.sub(r"\bcr(?=\s|[\d¼½⅛])", " ", search.lower()).split()
    ratings = {CR_AS_TYPED[each] for each in words if each in CR_AS_TYPED}
    name = match_key(" ".join(each for each in words if each not in CR_AS_TYPED))
    found = [
        each
        for each in monsters
        if (not ratings or each.cr in ratings)
        and all(word in match_key(f"{each} {each.size} {each.type}") for word in name.split())
    ]
    return sorted(found, key=lambda each: (not each.key.startswith(name), each.key))
