"""Every form is sent bad input. What comes back is in the page's words, and placed by an input."""

import html
import re

import pytest
from django.db import transaction

from legwork.registry import ACTIONS
from tests.cast import Table
from tests.pages.test_no_dead_buttons import ID, Visitor, stages
from tests.write_path.reading import press

BAD = ("", "?", "?" * 30_000, "9" * 12, "-999")
BY_SLUG = {action.slug(): action for action in ACTIONS}
# Such as `hp_max`, `hit_dice.1.left`, "amount: …", and Django REST framework's own sentences.
INTERNAL = re.compile(
    r"[a-z]_[a-z]|[a-z]\.[a-z\d]|(^|\. )[a-z_]+: |This (field|list)|Ensure |valid "
)
ADDRESS = re.compile(r"https://\S+")


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


class Typist(Visitor):
    """Spoils each input of each form in turn, in place of pressing its button."""

    def __init__(self, person):
        super().__init__(person)
        self.refusals = 0

    def press(self, post):
        slug = post.url.partition("/do/")[2].partition("/")[0]
        for name in post.form.typed:
            spoilt = slug, re.sub(r"^(amounts|checks|scores)\..*", r"\1", ID.sub("ID", name))
            if slug and spoilt not in self.pressed:
                self.pressed.add(spoilt)
                for typed in BAD:
                    self.send(slug, post, name, typed)

    def send(self, slug, post, name, typed):
        values = post.values | {name: [typed]}
        with transaction.atomic():
            response = self.client.post(post.url, values, headers={"HX-Request": "true"})
            transaction.set_rollback(True)
        if response.status_code == 200:
            return
        self.refusals += 1
        said, places = text_of(response.text), re.findall(r'data-field="([^"]+)"', response.text)
        known = {
            *values,
            *BY_SLUG[slug].known_fields(),
            *(key.rpartition(".")[0] for key in values),
        }
        lost = [each for each in map(html.unescape, places) if each not in known]
        if response.status_code not in (400, 409) or INTERNAL.search(ADDRESS.sub("", said)) or lost:
            self.faults.append(f"{slug}, {name} = {typed[:12]}: {said[:200]} {lost}")


@pytest.mark.thorough
@pytest.mark.parametrize("preset", ["harsh", "supply"])
def test_no_form_answers_with_an_internal_name(db, preset):
    table = Table(preset)
    dm = Typist(table.dm)
    for only in stages(table):
        dm.tour(only)
    assert dm.faults == []
    assert dm.refusals > 200


@pytest.mark.parametrize(
    ("action", "form", "place", "words"),
    [
        ("damage", {"amount": "lots"}, "amount", "Give a whole number, such as 3."),
        ("damage", {"amount": ""}, "amount", "Fill this in."),
        ("edit-character", {"scores.str": "31"}, "scores.str", "The most is 30."),
        ("edit-character", {"name": "\u200b"}, "name", "Fill this in."),
        ("edit-character", {"hp": "99"}, "hp", "HP cannot be above the maximum of 8."),
        (
            "edit-character",
            {"hit_dice.0.sides": "", "hit_dice.1.sides": "8", "hit_dice.1.total": "1"},
            "hit_dice.1.left",
            "Fill this in.",
        ),
    ],
)
def test_a_fault_is_told_plainly_and_points_at_its_input(table, action, form, place, words):
    ilo = table.ann.post("characters", name="Ilo")["id"]
    refusal = press(table.ann, f"{action}/{ilo}", form).text
    assert (text_of(refusal), f'data-field="{place}"' in refusal) == (words, True)


@pytest.mark.parametrize(("path", "label"), [("/", "Name"), ("/account", "What it is for")])
def test_a_plain_form_names_the_label(table, path, label):
    page = table.dm.browser().post(path, {"name": "\u200b\u3164"}).text
    assert f"{label}: Fill this in." in text_of(page)
