"""The words beside a roll. Unmarked ones are a label only if they cannot be part of the roll."""

import re
import unicodedata
from difflib import get_close_matches

from rules.words import tidied

DASHES = str.maketrans(dict.fromkeys("\u2212\u2010\u2011\u2013\u2014", "-"))
# An edge is advantage or disadvantage.
EDGE = r"(?:with |at |w/ ?)?(?P<edge>adv(?:antage)?|dis(?:ad(?:v(?:antage)?)?)?)\.?"
ONLY_AN_EDGE = re.compile(EDGE)
EDGE_FIRST = re.compile(rf"[,:]? ?\(?{EDGE}\)?(?:[,:]? |[,:]|$)")
EDGE_LAST = re.compile(rf"(?<!\bno)(?<!\bnot)(?<!\bwithout),? \(?{EDGE}\)?$")
EDGE_WORDS = ["advantage", "disadvantage", "disadv"]
EDGE_SCRAPS = {"adv", "adva", "advan", "advv", "avd", "dis", "disa", "disad", "diss", "dsi"}
# What these ask for would not be done, were they taken for a label.
ORDERS = re.compile(
    r"\b(?:plus|minus|times|divided|multiplied|halved|doubled|twice|highest|lowest)\b"
    r"|\b(?:re-?roll|explod)|\b(?:keep|drop|take) (?:the )?(?:high|low|best|worst)(?:er)?\b"
    r"|^(?:half|double)(?: |$)|^(?:min|max)$"
)
# The letters of keeping, dropping, rerolling and exploding, which count only next to their dice.
LETTERS = "(?:k[hl]?|[dp][hl]|r[ro]?|x)"
STRAY_NOTATION = re.compile(
    rf"^\W*(?:[a-z]$|(?:d|{LETTERS}{{1,3}})(?![^\W_]))|\b[kd][hl]$"
    r"|^[!%=]|[+\]]|[-*/×÷]$"  # signs that lead nowhere
)


def folded(text: str) -> str:
    """Fold each character into one, so that a place in the result is the same place in the text."""
    return "".join(fold if len(fold := tidied(each)) == 1 else each for each in text).translate(
        DASHES
    )


def joined(*labels: str) -> str:
    return ", ".join(dict.fromkeys(label for label in labels if label))


def without_edges(words: str) -> tuple[str, set[str]]:
    """Take `adv` or `dis` off either end. Return the rest, and which of the two were there."""
    edges = set()
    while edge := EDGE_FIRST.match(folded(words)) or EDGE_LAST.search(folded(words)):
        edges.add(edge["edge"][:3])
        words = words[: edge.start()] + words[edge.end() :]
    return words, edges


def doubt_about(label: str) -> str:
    """Say why these words might have been meant as part of the roll, if they might."""
    plain = folded(label)
    kinds = {unicodedata.category(each) for each in plain}
    if ORDERS.search(plain):
        return f"write “{label}” in signs, as in 2d6+3, 8d6/2 or 4d6kh3"
    if kinds & {"Nd", "Nl", "No"} or re.search("d ?%", plain):
        return f"“{label}” has a number with no + or − before it"
    if any(looks_like_an_edge(word) for word in re.findall(r"\w+", plain)):
        return "for advantage or disadvantage, end with adv or dis"
    has_a_word = any(kind.startswith("L") or kind == "So" for kind in kinds)
    if not has_a_word or STRAY_NOTATION.search(plain):
        return f"“{label}” is not understood there"
    return ""


def looks_like_an_edge(word: str) -> bool:
    return word in EDGE_SCRAPS or bool(get_close_matches(word, EDGE_WORDS, cutoff=0.8))


def written_after(caption: str) -> str:
    """Return what follows a formula, marked with # unless it is sure to be read back as it is."""
    if not caption:
        return ""
    is_simple = caption[0].isalpha() and not re.search(r"[#()\[]", folded(caption))
    return f" {caption}" if is_simple and not doubt_about(caption) else f" # {caption}"
