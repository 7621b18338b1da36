import pytest

from campaigns.templatetags.direction import MARK, in_order

MILL, GREAT = "الطاحونة", "الكبرى"


@pytest.mark.parametrize(
    "html",
    [
        f"<p>On offer: {MILL} {GREAT}|, 3 legs</p>",
        f"<p>{MILL} 2 {GREAT}| · {GREAT}| · 120 gp</p>",
        f"<p>Actions left: {MILL}| 3, {GREAT}| 2</p>",
        f"<b>{MILL}|</b> 3",
        "<p>ג&#x27;ון, הגדול|: 3</p>",
        f'<option value="{MILL}">{MILL}| (2)</option>',
        f'<input value="{MILL}\u202e"><textarea name="notes">\n{MILL}\u202e</textarea>',
        f'<p class="written">{MILL} 12:30 {GREAT}.</p>',
    ],
)
def test_a_mark_ends_each_right_to_left_name_that_is_only_read(html):
    expected = html.replace("|", MARK)
    assert in_order(html.replace("|", "")) == expected
    assert in_order(expected) == expected


def test_an_override_in_a_name_does_not_turn_the_sentence():
    assert in_order("<p>Wren\u202e takes 12</p>") == "<p>Wren takes 12</p>"


def test_pages_and_their_parts_are_marked_and_the_api_is_not(table):
    table.dm.post("jobs", title=MILL, leg_count=3)
    browser = table.dm.browser()
    for path in ("jobs", "?parts=road"):
        assert f"<b>{MILL}{MARK}</b>" in browser.get(table.dm.page(path)).text
    assert MARK not in table.dm.all("jobs")[0]["title"] + table.dm.all("events")[0]["summary"]
    assert MARK not in table.dm.send("GET", "events.csv").text
