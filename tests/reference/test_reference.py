import re
from dataclasses import asdict, replace
from html import unescape
from pathlib import Path

import pytest
from django.template import engines
from django.template.loader import render_to_string

from campaigns.models import Member
from campaigns.pages.base import seen_by
from reference.services.figures import figures_for
from reference.services.topics import topics_for
from rules import days
from rules.house import GENEROUS, PRESETS, SUPPLY
from tests.cast import Table

TEMPLATES = Path(__file__).parents[2] / "templates"
MISSING = "<missing>"


@pytest.fixture(autouse=True)
def loud_about_missing_figures(monkeypatch):
    monkeypatch.setattr(engines["django"].engine, "string_if_invalid", MISSING)


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def read(person, topic):
    response = person.browser().get(person.page("dialogs/rule"), {"topic": topic})
    assert response.status_code == 200
    return words(response.text)


def reference_html(table, base=GENEROUS, **changes):
    """Return every topic as the DM would see it under these house rules."""
    member = Member.objects.select_related("campaign").get(id=table.dm.member_id)
    member.campaign.house = replace(base, **changes)
    context = seen_by(member) | figures_for(member.campaign)
    html = "".join(
        f"<h2>{topic.title}</h2>{render_to_string(topic.template, context)}"
        for topic in topics_for(member).values()
    )
    assert MISSING not in unescape(html)
    return html


def reference(table, base=GENEROUS, **changes):
    return words(reference_html(table, base, **changes))


def test_every_button_on_the_pages_names_a_topic(supply_table):
    sources = "".join(path.read_text() for path in TEMPLATES.rglob("*.html"))
    asked_for = set(re.findall(r'{% rule "(\w+)"', sources))
    offered = set()
    for preset in ("supply", "generous"):
        supply_table.dm.patch("", preset=preset)
        offered |= set(topics_for(Member.objects.get(id=supply_table.dm.member_id)))
    assert {"dice", "supply", "pacing"} <= asked_for <= offered


@pytest.mark.parametrize("preset", PRESETS)
def test_every_topic_opens_and_is_on_the_page(db, preset):
    dm = Table(preset).dm
    browser = dm.browser()
    whole = browser.get(dm.page("rules")).text
    all_the_prose = words(whole)
    for name, topic in topics_for(Member.objects.get(id=dm.member_id)).items():
        opened = browser.get(dm.page("dialogs/rule"), {"topic": name})
        assert opened.status_code == 200
        assert MISSING not in unescape(opened.text)
        prose = words(opened.text).removeprefix(f"{topic.title} ×").removesuffix("All the rules")
        assert len(prose) > 200
        assert prose.strip() in all_the_prose
        assert f'href="#{name}"' in whole
        assert f'id="{name}"' in whole


def test_the_page_credits_the_authors_and_links_to_the_house_rules(table):
    html = table.ann.browser().get(table.ann.page("rules")).text
    for credit in ("Duncehack", "Wild Hunt Studios", "SRD 5.1", "licenses/by/4.0"):
        assert credit in html
    assert f'href="{table.ann.page("house-rules")}"' in html


@pytest.mark.parametrize("path", ["rules", "dialogs/rule?topic=dice"])
def test_an_outsider_cannot_read_a_tables_rules(table, path):
    assert table.outsider.browser().get(table.outsider.page(path)).status_code == 404


def test_a_topic_that_a_player_has_no_use_for_is_not_found(table):
    browser = table.ann.browser()
    for topic in ("", "nonsense", "../page", "supply", "flashback", "pacing"):
        response = browser.get(table.ann.page("dialogs/rule"), {"topic": topic})
        assert response.status_code == 404
        assert "no such rule" in response.text


OTHER_SETTINGS = {
    "inventory": ["supply"],
    "restock": ["step", "mixed"],
    "retrieval_gain": ["step"],
    "point_gain": ["step"],
    "point_price_percent": [150],
    "debt_interest_percent": [10],
    "improvise_mode": ["declared"],
    "improvise_cost": ["point", "both"],
    "advancement": ["xp", "dm", "linear"],
    "edition": ["2024"],
    "hit_dice_regained": ["all"],
}
BEARS_ON_PLAY_UNDER = {
    "flashback": replace(SUPPLY, flashback=False),
    "point_price_percent": replace(GENEROUS, points_cost_gold=True),
}


def test_every_setting_of_every_house_rule_reads_differently(table):
    generous = reference(table)
    for rule, value in asdict(GENEROUS).items():
        base = BEARS_ON_PLAY_UNDER.get(rule, GENEROUS)
        others = [not value] if isinstance(value, bool) else OTHER_SETTINGS[rule]
        texts = {generous if base is GENEROUS else reference(table, base)}
        texts |= {reference(table, base, **{rule: other}) for other in others}
        assert len(texts) == 1 + len(others), rule


EVERYTHING = replace(PRESETS["harsh"], capacity=True, camp_actions=True, day_per_leg=True)
NO_JOBS = r"\bjobs?\b|\blegs?\b|interlude|homecoming|client|haggl|scaveng|pacing|interest"
TRACES = [
    (EVERYTHING, {"inventory": "supply"}, r"retrieval|crafting|precious|last use|resource dic?e"),
    (SUPPLY, {"inventory": "dice"}, r"supply|\bbox(es)?\b|flashback"),
    (EVERYTHING, {"last_use": False}, r"last use|precious"),
    (EVERYTHING, {"retrieval_checks": False}, r"retrieval check"),
    (EVERYTHING, {"retrieval_points": False}, r"retrieval point"),
    (EVERYTHING, {"crafting_points": False}, r"crafting"),
    (GENEROUS, {"retrieval_points": False, "crafting_points": False}, r"\bpoints?\b"),
    (EVERYTHING, {"points_cost_gold": False}, r"point also costs"),
    (EVERYTHING, {"debt_interest_percent": 0}, r"interest"),
    (SUPPLY, {"capacity": False}, r"capacity|container|\bload\b|weigh"),
    (SUPPLY, {"flashback": False}, r"flashback"),
    (EVERYTHING, {"job_cycle": False}, NO_JOBS),
    (SUPPLY, {"job_cycle": False}, NO_JOBS + "|flashback"),
    (EVERYTHING, {"scavenging": False}, r"scaveng|pick the place over"),
    (EVERYTHING, {"camp_actions": False}, r"camp action"),
    (
        replace(GENEROUS, advancement="xp"),
        {"advancement": "linear"},
        r"(?<!foes’ )\bxp\b(?! for each)",
    ),
    (EVERYTHING, {"typed_rolls": False}, r"your own dice"),
]


def test_a_rule_that_is_switched_off_leaves_no_trace(table):
    switched_on = {base: reference(table, base).lower() for base in {row[0] for row in TRACES}}
    for base, switched_off, trace in TRACES:
        assert re.search(trace, switched_on[base]), switched_off
        assert not re.search(trace, reference(table, base, **switched_off).lower()), switched_off


def test_our_own_choices_are_marked_as_rulings_and_the_authors_rules_are_not(table):
    html = reference_html(table, SUPPLY)
    rulings = words(" ".join(re.findall(r'<p class="ruling">.*?</p>', html, re.DOTALL)))
    ours = ["only in a fight", "1 box of normal", "won once", "go to the stash", "its guesses"]
    for choice in [*ours, "For a d5", "haggle"]:
        assert choice in rulings
    assert "equals your Intelligence score" in words(html)
    assert "equals your Intelligence score" not in rulings


def test_the_tables_hold_the_figures_of_the_rules(table):
    text = reference(table)
    for figures in (
        "d20 31 29",
        "To last use d4 d6 d8 d10 d12 DC 9 12 14 16 18 20",
        "Die d4 d6 d8 d10 d12 DC 16 20 24 28 32",
        "d6 damage, light, durability d6 is DC 14",
        "AC 12, durability d6 is DC 18",
        "Least AC 11 12 14 Most AC 13 15 18",
        "d8 martial reach; finesse or versatile (1d10)",
        "Distant d12 7 Unsure d5 + 2 5",
        "Fertile no check DC 10 DC 15 Sparse DC 10 DC 15 DC 20 Barren DC 15 DC 20 DC 25",
        "At level 1–4 5–8 9–12 13–16 17–19 Jobs 1 2 3 4 5",
        "1 pp = 10 gp = 20 ep = 100 sp = 1,000 cp",
    ):
        assert figures in text


def test_the_prose_follows_a_change_in_the_rules(table, monkeypatch):
    monkeypatch.setattr(days, "FORAGING_STEP", 7)
    text = read(table.ann, "days")
    assert "A step is 7" in text
    assert "Sparse DC 14 DC 21 DC 28" in text


def test_supplys_tables_are_labelled_a_reconstruction(supply_table):
    for topic, figure in (("capacity", "Mule 14 8 gp"), ("restocking", "Iron rations 2 gp")):
        text = read(supply_table.ann, topic)
        assert figure in text
        assert "Reconstruction" in text


def test_the_dms_own_wares_are_listed_and_stay_text(supply_table):
    supply_table.dm.post("catalogue", name="<i>Trunk</i>", kind="container", holds=9)
    assert "<i>Trunk</i> 9" in read(supply_table.ann, "capacity")
