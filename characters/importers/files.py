"""From an uploaded file to a sheet. The formats are told apart by their content."""

import json
import re
from decimal import Decimal

from campaigns.fields import refuse_depth
from characters.importers.dndbeyond import character as dndbeyond
from characters.importers.fields import Allowance, Field, tidy
from characters.importers.foundry import actor as foundry
from characters.importers.sheet import ReadSheet
from rules.refusal import BadInput

DEEPEST = 50
TOO_DEEP = "The file is nested too deeply to be read."
QUOTED_EACH_SIDE = 15
MOST_VALUES = 1_000_000
MOST_VALUES_IN_A_SHEET = 500_000
WRAPPERS = ("actor", "data", "character")
MONSTER_KEYS = ("challengeRatingId", "challenge_rating", "challengeRating", "cr", "monster")
WANTED = "a Foundry actor or a D&D Beyond character"
OPENING = 1000  # bytes, which are enough to tell a web page from XML
WEB_PAGE = re.compile(r"<(!doctype html|html|head|body|meta|pre|div|script)\b", re.IGNORECASE)


def load_json(content: bytes, most_values: int = MOST_VALUES) -> object:
    # A rough count, before parsing: each "[]," of a file takes twenty times its size in memory.
    if sum(map(content.count, b"{[,")) > most_values:
        raise BadInput(f"The file holds too many values: the limit is {most_values:,}.")
    try:
        document = json.loads(content, parse_float=whole_if_it_is)
        refuse_depth(document, DEEPEST)
    except RecursionError:
        raise BadInput(TOO_DEEP) from None
    except ValueError as error:
        raise BadInput(why_unreadable(content, error)) from None
    return document


def whole_if_it_is(numeral: str | Decimal) -> float:
    """JSON has one kind of number, and some programs write a d10's sides as 10.0."""
    number = float(numeral)
    return int(number) if number.is_integer() else number


def why_unreadable(content: bytes, error: ValueError) -> str:
    if content.startswith(b"%PDF"):
        return "The file is a PDF. Only a JSON file can be read."
    opening = content[:OPENING].decode(json.detect_encoding(content), "replace").lstrip()
    if opening.startswith("<"):
        if WEB_PAGE.search(opening):
            return "The file is a web page. Save the JSON by itself, as plain text."
        return (
            "The file is XML, such as Fight Club 5 writes, and XML is not read. "
            "Use a JSON file from Foundry VTT, D&D Beyond or Legwork."
        )
    if isinstance(error, UnicodeDecodeError):
        return "The file is cut off or is not JSON: it is not UTF-8 text."
    if not isinstance(error, json.JSONDecodeError):
        return "The file holds a number that is too long to be read."
    if not error.doc.strip():
        return "The file is empty."
    # These files are often one line, where a column is of little help without the text.
    near = tidy(error.doc[max(0, error.pos - QUOTED_EACH_SIDE) : error.pos + QUOTED_EACH_SIDE])
    place = f"line {error.lineno:,}, column {error.colno:,}, near “{near}”"
    return f"The file is cut off or is not JSON: it stops making sense at {place}."


def read_sheet(document: object) -> ReadSheet:
    if isinstance(document, list):
        raise BadInput(f"The file holds {'a' if document else 'an empty'} list, not {WANTED}.")
    if not isinstance(document, dict):
        raise BadInput(f"The file holds a single value, not {WANTED}.")
    root = Field(document, "", Allowance())
    for field in (root, *(root[key] for key in WRAPPERS if root[key].is_object)):
        if any(key in field.members() for key in MONSTER_KEYS):
            raise BadInput("The file holds a monster, not a player character.")
        if foundry.recognises(field):
            return foundry.read(field)
        if dndbeyond.recognises(field):
            return dndbeyond.read(field)
    if document.get("success") is False:
        raise BadInput(
            "The file holds an error from D&D Beyond. Make the character public and save it again."
        )
    raise BadInput(f"The file is JSON, but it is not {WANTED}.")
