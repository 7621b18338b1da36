"""Parsing and checking a campaign's file. A large one is never in memory all at once."""

import codecs
import json
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import takewhile
from typing import Any

import ijson
from django.core.files import File
from rest_framework.exceptions import ValidationError

from campaigns.limits import MEGABYTE
from characters.importers.files import DEEPEST, TOO_DEEP, load_json, whole_if_it_is
from characters.records.base import (
    CAMPAIGN_FORMAT,
    Many,
    check_file,
    refuse_other_format,
)
from characters.records.spools import Spool
from exports.records.campaign import CampaignFile
from exports.records.fields import Minting
from rules.refusal import BadInput

LARGEST_READ_WHOLE = 2 * MEGABYTE  # which lets a fault be told by its line and column
LARGEST_PART, MOST_VALUES_IN_A_PART = 16 * MEGABYTE, 750_000


def read_campaign(file: "File[bytes]") -> dict[str, Any]:
    is_small = file.size <= LARGEST_READ_WHOLE
    document = load_json(file.read()) if is_small else LargeFile(file).document()
    refuse_other_format(document, CAMPAIGN_FORMAT)
    return check_file(document, CampaignFile, minting=Minting())


@dataclass
class Part:
    """What is in memory at once: a record of one of the file's lists, or all that is in no list."""

    size: int = 0
    values: int = 0


class LargeFile:
    def __init__(self, file: "File[bytes]") -> None:
        encoding = json.detect_encoding(file.read(4))
        file.seek(0)
        self.utf8 = codecs.EncodedFile(file, "utf-8", encoding)
        self.part = Part()
        self.tokens: Iterator[tuple[str, Any]] = ijson.basic_parse(self)

    def read(self, size: int) -> bytes:
        """The parser calls this, and would otherwise gather a text of any length."""
        chunk = self.utf8.read(size)
        self.part.size += len(chunk)
        if self.part.size > LARGEST_PART:
            limit = f"the limit is {LARGEST_PART // MEGABYTE} MB"
            raise BadInput(f"One part of the file is too large: {limit}.")
        return chunk

    def document(self) -> object:
        try:
            document = self.value(*next(self.tokens), depth=0)
            next(self.tokens, None)  # which fails at anything after the end
        except UnicodeError:
            raise BadInput("The file is cut off or is not JSON: it is not UTF-8 text.") from None
        except (ijson.JSONError, ValueError, ArithmeticError, SystemError):  # a vast number
            read = f"{self.utf8.tell() / MEGABYTE:,.1f} MB"
            fault = f"The file is cut off or is not JSON: it stops making sense by {read}."
            raise BadInput(fault) from None
        return document

    def value(self, token: str, scalar: Any, depth: int, key: str = "") -> Any:
        self.part.values += 1
        if self.part.values > MOST_VALUES_IN_A_PART:
            limit = f"the limit is {MOST_VALUES_IN_A_PART:,}"
            raise BadInput(f"One part of the file holds too many values: {limit}.")
        if depth > DEEPEST:
            raise BadInput(TOO_DEEP)
        if token == "start_map":
            keys = (name for _, name in self.until("end_map"))
            return {name: self.value(*next(self.tokens), depth + 1, name) for name in keys}
        if token != "start_array":
            return whole_if_it_is(scalar) if isinstance(scalar, Decimal) else scalar
        field = CampaignFile.known_fields().get(key) if depth == 1 else None
        if isinstance(field, Many):
            return self.spooled(key, field)
        return [self.value(*each, depth + 1) for each in self.until("end_array")]

    def until(self, end: str) -> Iterator[tuple[str, Any]]:
        return takewhile(lambda pair: pair[0] != end, self.tokens)

    def spooled(self, key: str, field: Many) -> Spool:
        records, outside, self.part = Spool(), self.part, Part()
        for each in self.until("end_array"):
            if len(records) == field.most:
                raise ValidationError({key: [field.too_many]})
            records.append(self.value(*each, depth=2))
            self.part = Part()
        self.part = outside
        return records
