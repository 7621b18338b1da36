"""Markdown as people write it in briefs, notes and scenes."""

from collections.abc import Iterator
from functools import lru_cache

import nh3
from django import template
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token

register = template.Library()
# A line's end is kept, and an indent is no code, since much of this is written as plain text.
# Links by reference and vast tables would make megabytes of a short text.
OPTIONS, LEFT_OUT, MOST_CELLS = {"breaks": True}, ["code", "reference"], 5000
PARSER = MarkdownIt("js-default", OPTIONS).disable(LEFT_OUT)
WITHOUT_TABLES = MarkdownIt("js-default", OPTIONS).disable([*LEFT_OUT, "table"])
LINK_SCHEMES = {"http", "https", "mailto"}
HEADING = "h3"  # beneath those of any page


def parsed(text: str) -> list[Token]:
    lines = text.splitlines()
    cells = len(lines) * max((line.count("|") for line in lines), default=0)
    return (PARSER if cells <= MOST_CELLS else WITHOUT_TABLES).parse(text)


def without_images(tokens: list[Token]) -> Iterator[Token]:
    """Make each a link, since a picture from elsewhere would tell its host who is reading."""
    for token in tokens:
        if token.type == "image":
            yield Token("link_open", "a", 1, attrs={"href": token.attrs["src"]})
            yield Token("text", "", 0, content=token.content or "A picture")
            yield Token("link_close", "a", -1)
        else:
            yield token


@register.filter
@lru_cache(maxsize=128)
def markdown(text: str) -> SafeString:
    tokens = parsed(text)
    for token in tokens:
        token.children = list(without_images(token.children or []))
        if token.type in ("heading_open", "heading_close"):
            token.tag = HEADING
    html = nh3.clean(
        PARSER.renderer.render(tokens, PARSER.options, {}),
        url_schemes=LINK_SCHEMES,
        link_rel="noopener noreferrer nofollow",
        set_tag_attribute_values={"a": {"target": "_blank"}},
    )
    return SafeString(f'<div class="markdown">{html}</div>')


@register.filter
def without_markdown(text: str) -> str:
    """Return the words alone, on one line."""
    blocks = (token.children or [token] for token in parsed(text))
    words = ("".join(" " if e.type.endswith("break") else e.content for e in b) for b in blocks)
    *firsts, last = [" ".join(each.split()) for each in words if each.strip()] or [""]
    return "".join(f"{each} · " if each[-1].isalnum() else f"{each} " for each in firsts) + last
