"""Files to download."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence

from django.http import HttpResponse
from django.utils.http import content_disposition_header

STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")
JOINERS = "\u200c\u200d"  # part of the spelling in Persian and Sinhala


def as_download(response: HttpResponse, name: str, extension: str) -> HttpResponse:
    filename = f"{file_stem(name) or 'legwork'}.{extension}"
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    return response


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
) -> HttpResponse:
    # The byte-order mark is how Excel knows UTF-8.
    response = HttpResponse("\ufeff", content_type="text/csv; charset=utf-8")
    writer = csv.writer(response)
    writer.writerow(heading)
    writer.writerows([as_text(cell) for cell in row] for row in rows)
    return as_download(response, name, "csv")


def as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(STARTS_A_FORMULA) else cell
