"""Files to download."""

import csv
from collections.abc import Iterable, Sequence

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


def as_download(response: HttpResponse, name: str, extension: str) -> HttpResponse:
    filename = f"{slugify(name, allow_unicode=True) or 'legwork'}.{extension}"
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    return response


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
