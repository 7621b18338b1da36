"""Awkward names, small screens, large text and paper."""

import re
import zlib
from string import ascii_lowercase

import pytest

from rules.kits import KITS
from tests.browser.audit import SPILLS
from tests.browser.crowded import fill_the_table

INTO_ARABIC = str.maketrans(ascii_lowercase, "ابتثجحخدذرزسشصضطظعغفقكلمنه")
# A width, and the size of text.
SCREENS = [(1280, "100%"), (800, "100%"), (390, "100%"), (360, "100%"), (360, "200%")]
BROKEN_WORDS = """within => [...document.querySelectorAll(`:is(${within}) *`)]
    .flatMap(element => [...element.childNodes].filter(node => node.data))
    .flatMap(node => [...node.data.matchAll(/\\w+/g)].filter(({0: word, index}) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return range.getClientRects().length > 1;
    }).map(([word]) => word))"""
# Return each text in which a figure is drawn to the left of the Arabic that comes before it.
OUT_OF_ORDER = """() => [...document.querySelectorAll("main *, #result *")]
    .flatMap(element => [...element.childNodes].filter(node => node.data))
    .filter(node => [...node.data.matchAll(/\\p{sc=Arabic}[^\\p{L}\\d]*\\d/gu)].some(found => {
        const [name, figure] = [found.index, found.index + found[0].length - 1].map(at => {
            const range = new Range();
            range.setStart(node, at);
            range.setEnd(node, at + 1);
            return range.getBoundingClientRect();
        });
        return Math.abs(figure.top - name.top) < 8 && figure.left < name.left;
    })).map(node => node.data)"""


@pytest.fixture
def seat(room):
    """A window that may be left at any size."""
    return room.device("resizable", {"width": 1280, "height": 800}, "dark")


def on_each_screen(page):
    for width, text in SCREENS:
        page.set_viewport_size({"width": width, "height": 800})
        page.evaluate("size => document.documentElement.style.fontSize = size", text)
        yield f"{page.url} at {width} px, with text at {text}"


def test_the_homecoming_card_and_the_navigation_keep_their_words_whole(seat, table):
    fill_the_table(table, str)
    seat.signed_in(table.ann, table.sheet).sees("130 gp 9 sp 8 cp", "#vitals")
    for screen in on_each_screen(seat.page):
        assert not seat.page.evaluate(SPILLS), screen
        assert not seat.page.evaluate(BROKEN_WORDS, "#vitals, #tabs, .places"), screen


def test_a_grid_with_every_column_keeps_its_names_whole(seat, table):
    cleric = table.bob.post("characters", name="Brannoch Ashdown", kit="cleric", level=9)
    table.depart(table.wren, cleric)
    table.bob.post(f"characters/{cleric['id']}/effects", name="Bless", concentration=True)
    seat.signed_in(table.dm).sees("Concentrating", ".party")
    for screen in on_each_screen(seat.page):
        assert not seat.page.evaluate(SPILLS), screen
        assert not seat.page.evaluate(BROKEN_WORDS, ".party tbody th"), screen


def test_no_page_scrolls_sideways_when_every_name_is_100_letters(seat, table):
    jobs = fill_the_table(table, lambda name: name.ljust(100, "m"))
    seat.signed_in(table.dm)

    def check(*paths):
        for path in paths:
            seat.page.goto(table.dm.page(path))
            seat.page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
            for screen in on_each_screen(seat.page):
                assert not seat.page.evaluate(SPILLS), screen

    check("", "jobs", jobs.done, "characters", "home", "ledger", "people", "rules", "house-rules")
    check(table.sheet, f"{table.sheet}/gear", f"{table.sheet}/print")
    table.dm.post(f"{jobs.offered}/depart", party=jobs.party)
    table.dm.post(f"{jobs.offered}/advance")
    check("", jobs.offered, f"{jobs.offered}/print", f"{table.sheet}/job")


def test_arabic_names_leave_our_figures_where_they_were(seat, table):
    jobs = fill_the_table(table, lambda name: f"طاحونة {name.lower().translate(INTO_ARABIC)}")
    seat.page.set_viewport_size({"width": 1280, "height": 800})
    seat.signed_in(table.dm)
    for path in ("log", jobs.done, "jobs", table.sheet, ""):
        seat.page.goto(table.dm.page(path))
        assert seat.page.evaluate(OUT_OF_ORDER) == []
    seat.is_("live")
    table.dm.post(f"{jobs.offered}/depart", party=jobs.party)
    seat.sees("The whole job", "#road")
    assert seat.page.evaluate(OUT_OF_ORDER) == []


def writing_on_each_page(page, paper):
    """Return how many pieces of text each page of Chromium's PDF draws."""
    streams = re.findall(rb"stream\n(.*?)\nendstream", page.pdf(format=paper), re.DOTALL)
    contents = [zlib.decompress(each) for each in streams if each.startswith(b"x")]
    return [each.count(b"\nBT\n") for each in contents if re.match(rb"[-\d. ]+ cm\n", each)]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_printed_sheet_never_ends_in_a_page_with_nothing_on_it(seat, table, paper):
    page = seat.signed_in(table.ann).page
    lengths = set()
    for number in range(28):
        table.ann.post(f"{table.sheet}/items", name=f"Thing {number}", die="d8")
        if number >= 14:
            page.goto(table.ann.page(f"{table.sheet}/print"))
            writing = writing_on_each_page(page, paper)
            assert writing[-1] > 1, f"{number} things leave at most a heading"
            lengths.add(len(writing))
    assert lengths == {1, 2}


@pytest.mark.parametrize("level", [5, 20])
def test_every_kit_prints_on_one_page(seat, table, level):
    page = seat.signed_in(table.ann).page
    pages = {}
    for kit in KITS:
        made = table.ann.post("characters", name=kit, kit=kit, level=level)
        page.goto(table.ann.page(f"characters/{made['id']}/print"))
        pages[kit] = [len(writing_on_each_page(page, paper)) for paper in ("A4", "Letter")]
    assert pages == {kit: [1, 1] for kit in KITS}
