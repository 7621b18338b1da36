"""Keeps a right-to-left name from taking the figures after it along: `NAME: 3 legs`.

A stored sentence does not say where its names are, so they are known by their letters, in the
finished HTML. Each run of them gains an invisible left-to-right mark.
"""

import re

from django import template

register = template.Library()

MARK = "\u200e"
# Unicode's right-to-left blocks, and the right-to-left mark.
LETTERS = "\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
# These turn all that follows them, and come along when a name is pasted from a chat.
OVERRIDES = "\u202a-\u202e\u2066-\u2069"
# Between two words of one name: a bare number, or punctuation other than our own separators.
GAP = rf" [0-9]+ |(?:&#x27;|&quot;|&amp;|[^\w&·→{MARK}{LETTERS}])+"
RUN = re.compile(f"[{LETTERS}]+(?:(?:{GAP})[{LETTERS}]+)*{MARK}?")
ANY_TO_MEND = re.compile(f"[{LETTERS}{OVERRIDES}]")
# What is sent back stays as it was typed, and a `written` paragraph takes its own direction.
LEFT_ALONE = re.compile(r'(<textarea\b[^<]*|<p class="written[^<]*|<[^>]*>)')


@register.filter(is_safe=True)
def in_order(html: str) -> str:
    """For HTML that leaves by the stream. The middleware sees to the rest."""
    if not ANY_TO_MEND.search(html):
        return html
    pieces = LEFT_ALONE.split(html)
    pieces[::2] = [marked(text) for text in pieces[::2]]
    return "".join(pieces)


def marked(text: str) -> str:
    plain = re.sub(f"[{OVERRIDES}]", "", text)
    return RUN.sub(lambda run: run[0].removesuffix(MARK) + MARK, plain)
