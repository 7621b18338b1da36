"""Files to download."""

import csv
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from tempfile import SpooledTemporaryFile
from types import SimpleNamespace
from typing import Any

from django.http import FileResponse, HttpResponse, HttpResponseBase
from django.utils.http import content_disposition_header
from rest_framework.utils.encoders import JSONEncoder

from campaigns.limits import MEGABYTE

LARGEST_IN_MEMORY = 4 * MEGABYTE
MEDIA_TYPES = {
    "json": "application/json",
    "csv": "text/csv; charset=utf-8",
    "ics": "text/calendar; charset=utf-8",
    "md": "text/markdown; charset=utf-8",
}
COMPACT: dict[str, Any] = {"separators": (",", ":")}
STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")
JOINERS = "\u200c\u200d"  # part of the spelling in Persian and Sinhala


def download(pieces: Iterable[str], name: str, extension: str) -> HttpResponseBase:
    """Write it all before sending any, so that a slow reader holds no database connection."""
    response = spooled_response(pieces, MEDIA_TYPES[extension])
    filename = f"{file_stem(name) or 'legwork'}.{extension}"
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    return response


def spooled_response(pieces: Iterable[str], media_type: str) -> HttpResponseBase:
    file = SpooledTemporaryFile(LARGEST_IN_MEMORY)  # noqa: SIM115 (the response closes it)
    size = sum(file.write(piece.encode()) for piece in pieces)
    file.seek(0)
    if size > LARGEST_IN_MEMORY:
        return FileResponse(file, content_type=media_type)
    with file:
        return HttpResponse(file.read(), content_type=media_type)


def as_json(value: object, **layout: Any) -> str:
    return json.dumps(value, cls=JSONEncoder, ensure_ascii=False, **layout or COMPACT)


def json_pieces(members: Iterable[tuple[str, object]]) -> Iterator[str]:
    """Write an object. A member that is an iterator becomes a list, which is never held whole."""
    for place, (name, value) in enumerate(members):
        yield f"{',' if place else '{'}{as_json(name)}:"
        if isinstance(value, Iterator):
            yield "["
            yield from (f"{',' if n else ''}{as_json(each)}" for n, each in enumerate(value))
            yield "]"
        else:
            yield as_json(value)
    yield "}"


def file_stem(name: str) -> str:
    """Like `slugify`, which drops the marks that are the vowels of Hindi, Tamil and Thai."""
    plain = unicodedata.normalize("NFC", name).lower()
    kept = "".join(each for each in plain if belongs_in_a_name(each))
    words = re.split(r"[-\s]+", kept)
    # An emoji leaves its marks and joiners behind, and they are no word.
    return "-".join(word for word in words if any(each.isalnum() for each in word))


def belongs_in_a_name(character: str) -> bool:
    is_mark = unicodedata.category(character).startswith("M")
    return is_mark or character.isalnum() or character.isspace() or character in f"-_{JOINERS}"


def csv_download(
    name: str, heading: Sequence[str], rows: Iterable[Sequence[object]]
) -> HttpResponseBase:
    line_of = csv.writer(SimpleNamespace(write=str)).writerow  # returns what `write` does
    lines = (line_of([as_text(cell) for cell in row]) for row in rows)
    # The byte-order mark is how Excel knows UTF-8.
    return download(chain(["\ufeff", line_of(heading)], lines), name, "csv")


def as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(STARTS_A_FORMULA) else cell
