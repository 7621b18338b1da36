"""Matching names as people type them, and putting them into sentences."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

MARKDOWN = re.compile(r"([\\`*_~|<>\[\]#&])")
AND_SO_ON = " And so on…"


@lru_cache(maxsize=4096)
def match_key(name: str) -> str:
    """Return what `Thieves' Tools` and ` thieves’ tool` have in common."""
    # Apostrophes go first, as normalising turns an acute accent typed for one into a space.
    bare = re.sub("['\u2018\u2019\u02bc\u00b4\uff07`]", "", name)
    plain = unicodedata.normalize("NFKC", bare).casefold()
    return " ".join(map(singular, words_of(plain.replace("+", " + ")))) or plain.strip()


def words_of(text: str) -> list[str]:
    """Split at all but letters, numbers, plus signs and marks, such as a vowel sign in Hindi."""
    kept = (each if unicodedata.category(each)[0] in "LMN" or each == "+" else " " for each in text)
    return "".join(kept).split()


def tidied(typed: str) -> str:
    """Fold case, spacing and full-width forms. `²` and `①` stay, or `d6²` would read as d62."""
    folded = (
        each if unicodedata.category(each) == "No" else unicodedata.normalize("NFKC", each)
        for each in typed
    )
    return " ".join("".join(folded).lower().split())


def singular(word: str) -> str:
    if word.endswith(("ches", "shes", "sses", "oxes")):
        return word[:-2]
    return word[:-1] if len(word) > 2 and word.endswith("s") and word[-2] != "s" else word


def agree(subject: str, verb: str) -> str:
    """Return "Arrows drop" or "Potion of healing drops"."""
    head = re.split(r" of |[(,]", subject.lower())[0].strip()
    plural = head.endswith("s") and not head.endswith(("ss", "us"))
    return f"{subject} {verb}{'' if plural else 's'}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def ordinal(number: int) -> str:
    last = 0 if number % 100 in (11, 12, 13) else number % 10
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(last, 'th') }"


def listed(names: Iterable[object], last_word: str = "and") -> str:
    *most, last = [str(name) for name in names] or [""]
    return f"{', '.join(most)} {last_word} {last}" if most else last


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def cut_short(text: str, longest: int) -> str:
    """End a long text after the last sentence that fits or, failing one, the last word."""
    if len(text) <= longest:
        return text
    fits = text[: longest - len(AND_SO_ON)]
    return fits[: fits.rfind(". ") + 1 or fits.rfind(" ")] + AND_SO_ON


def dotted(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\u2212")


def as_text(words: object) -> str:
    """Keep names from turning into formatting, or into a mention when pasted into a chat."""
    return MARKDOWN.sub(r"\\\1", str(words)).replace("@", "@\u200b")
