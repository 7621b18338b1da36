import json

import pytest

from characters.importers.files import load_json, read_sheet
from rules.refusal import BadInput
from tests.importing.samples import actor, character, item, read

ACTOR = json.dumps(actor()).encode()
BROKEN = {
    "cut off": ACTOR[:-40],
    "not JSON": b"Marta, fighter 3",
    "not UTF-8": b'{"name": "Ren\xe9e"}',
    "is empty": b" \n",
    "PDF": b"%PDF-1.7\n%\xe2\xe3\xcf\xd3",
    "a web page": b"<html><body><pre>" + ACTOR,
    "line 1, column 1, near “// my fighter": b"// my fighter\n" + ACTOR,
    'near “.*"effects": ..,}”': ACTOR[:-1] + b",}",
    "an empty list": b"[]",
    "a single value": b"null",
    "a monster": b'{"name": "Goblin", "challenge_rating": 0.25}',
    "not a Foundry actor": b"{}",
    "Make the character public": b'{"success": false, "data": {"errorCode": "x"}}',
    "nested too deeply": b"[" * 100_000,
    "too long": b"9" * 5000,
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(cause):
    with pytest.raises(BadInput, match=cause):
        read_sheet(load_json(BROKEN[cause]))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
@pytest.mark.parametrize("declaration", ["", "<?xml version='1.0'?>\n"])
def test_xml_is_refused_with_what_is_read_instead(declaration, encoding):
    content = f'{declaration}<pc version="5"><name>Renée</name></pc>'.encode(encoding)
    with pytest.raises(BadInput, match=r"XML is not read.*Foundry VTT, D&D Beyond or Legwork"):
        load_json(content)


def test_a_web_page_that_is_written_as_xml_is_still_a_web_page():
    with pytest.raises(BadInput, match="a web page"):
        load_json(b"<?xml version='1.0'?><!DOCTYPE html><html></html>")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_imports(encoding):
    assert read_sheet(load_json(ACTOR.decode().encode(encoding))).name == "Marta"


def test_formats_are_told_apart_by_content_even_when_wrapped():
    assert read({"actor": actor()}).format == "Foundry VTT"
    assert read({"success": True, "data": character()}).format == "D&D Beyond"
    assert read({"character": character()}).format == "D&D Beyond"


def test_text_is_trimmed_cleaned_and_shortened():
    assert read(actor(), {"name": " Mar\x01ta\ud800\n\u202eVane "}).name == "Marta Vane"
    assert read(actor(), {"name": "a" * 500}).name == "a" * 100


def test_many_small_lists_are_refused_like_one_long_one():
    with pytest.raises(BadInput, match="too many entries"):
        read(actor(*[item("feat", "Knack", [{}] * 300)] * 300))


def test_a_flood_of_warnings_is_summed_up():
    claws = [item("weapon", f"Claw {number}", weaponType="natural") for number in range(30)]
    warnings = read(actor(*claws)).warnings
    assert (len(warnings), warnings[-1]) == (20, "11 more warnings are not shown.")
