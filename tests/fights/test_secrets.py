"""Nothing of a hidden foe, a true name or a foe's figures reaches a player."""

import json
import re

import pytest

from campaigns.live.news import ping, pings
from campaigns.models import Event, Member
from campaigns.outbox.discord.messages import lines_of
from tests.exporting.files import import_campaign

HP, AC, TO_HIT, DC, XP = 7919, 53, 47, 58, 654_321
FIGURES = re.compile(
    rf"hush|\b(7,?9\d\d|654,?321)\b|\b(AC|ac\W+|DC|dc\W+) ?({AC}|{DC})\b|\+ ?{TO_HIT}\b", re.I
)
IDS = re.compile(r"[0-9a-f]{8}-[0-9a-f-]{27}|\d{4}-\d\d-\d\dT[\d:.]+|\b[A-Za-z0-9]{64}\b")


@pytest.fixture
def masked(arena):
    """A disguised foe and a hidden one, both full of markers."""
    actions = [
        {"name": "Hush bite", "to_hit": TO_HIT, "damage": "1d4", "note": "hush"},
        {"name": "Hush breath", "saving_throw": "dex", "dc": DC, "damage": "1d4", "recharge": 2},
    ]
    figures = {"ac": AC, "hp": HP, "xp": XP, "type": "hush", "traits": ["Hush"], "actions": actions}
    arena.dm.post("monsters", name="Hush wyrm", notes="hush", resistances=["piercing"], **figures)
    return arena.begin(
        {"name": "Hush wyrm", "disguise": "Old man", "initiative": 12},
        {"name": "Hush wyrm", "hidden": True, "initiative": 15},
    )


def all_that_ann_gets(arena):
    ann, member = arena.ann, Member.objects.get(id=arena.ann.member_id)
    paths = ["fight", "events", "events.csv", "asks", "export", arena.wren]
    paths += [f"combatants/{each['id']}" for each in arena.combatants(ann).values()]
    pages = [
        arena.wren,
        f"{arena.wren}?parts=spares",
        "log",
        f"dialogs/effects/{arena.ids['Wren']}",
    ]
    pages += [f"dialogs/cast/{arena.ids['Wren']}"]
    public = list(Event.objects.filter(campaign=member.campaign_id, dm_only=False))
    browser = ann.browser()
    return [
        *(ann.send("GET", path).getvalue().decode() for path in paths),
        *(browser.get(ann.page(path)).text for path in pages),
        *(json.dumps(pings([event], member)) for event in public),
        *(line for event in public for line in lines_of(event)),  # for Discord
    ]


def test_no_marker_reaches_a_player_through_a_whole_fight(masked):
    ann, dm, old_man = masked.ann, masked.dm, masked.id("Old man")
    hidden, wren = masked.id("Hush wyrm"), [masked.id("Wren")]
    replies = [ann.post(f"{masked.bow}/hit", target=old_man)]
    replies.append(ann.post(f"{masked.bow}/attack", target=old_man, and_damage=True))
    replies.append(
        ann.post(
            f"{masked.wren}/cast", name="Zap", targets=[old_man], saving_throw="dex", damage="4"
        )
    )
    for action in ("Hush bite", "Hush breath"):
        dm.post(f"combatants/{old_man}/act", action=action, targets=wren)
    dm.post("affect", targets=[old_man, hidden], amount=2, condition="prone")
    dm.post("affect", targets=[old_man, hidden], amount=1, heal=True)
    dm.post("asks", targets=[old_man, hidden], skill="stealth", dc=DC, secret_dc=True)
    dm.patch(f"combatants/{old_man}", hp=HP - 9, notes="hush again")
    seen = all_that_ann_gets(masked)
    replies.append(ann.post(f"asks/{ann.all('asks')[0]['id']}/answer"))
    replies.append(ann.post("next-turn"))
    dm.post("affect", targets=[hidden], amount=9999)
    seen += all_that_ann_gets(masked)
    dm.post("end-fight")
    text = "\n".join([*seen, *all_that_ann_gets(masked), json.dumps(replies)])
    assert hidden not in text
    assert FIGURES.findall(IDS.sub("", text)) == []
    assert not any(roll["secret"] for event in ann.all("events") for roll in event["rolls"])
    assert len({each[0].lower() for each in FIGURES.finditer(dm.send("GET", "events").text)}) > 4


def test_a_hidden_foe_leaves_no_trace_whatever_is_done_to_it(fight):
    def seen():
        return [re.sub(r"\b[A-Za-z0-9]{64}\b", "", each) for each in all_that_ann_gets(fight)]

    before = seen()
    fight.dm.post(
        "combatants", foes=[{"name": "Thug", "hidden": True}, {"name": "Wolf", "hidden": True}]
    )
    fight.affect("Thug", amount=3, condition="prone", rounds=1)
    fight.dm.patch(fight.path("Thug"), move="up", skips=True, ac=5)
    fight.dm.post("asks", targets=[fight.id("Thug")], skill="stealth", dc=10)
    fight.dm.undo(fight.dm.delete(fight.path("Wolf")))
    assert seen() == before
    fight.ann.refused(404, f"POST {fight.bow}/attack", target=fight.id("Wolf"))


def test_a_hidden_foe_takes_no_turn_and_no_number_until_it_acts(arena):
    arena.begin(
        {"name": "Thug", "hidden": True, "initiative": 12},
        {"name": "Thug", "count": 2, "initiative": 1},
    )
    assert list(arena.combatants(arena.ann)) == ["Wren", "Bram", "Thug 1", "Thug 2"]
    assert arena.next() == (1, "Bram")
    assert arena.act("Thug", "Mace", "Wren", rolls=[(20, 2)])["summary"].startswith("Thug 3 joins")
    assert list(arena.combatants(arena.ann))[1] == "Thug 3"


def test_a_player_sees_a_foes_state_and_damage_and_an_allys_figures(arena):
    arena.begin({"name": "Thug"}, {"name": "Wolf", "side": "ally"}).affect("Thug", "Wolf", amount=3)
    seen = arena.combatants(arena.ann)
    figures = ("state", "damage", "hp", "hp_max", "ac", "foe")
    assert [seen["Thug"][each] for each in figures] == ["hurt", 3, None, None, None, None]
    assert [seen["Wolf"][each] for each in figures] == ["hurt", 3, 8, 11, 13, None]


def test_with_sheets_closed_the_order_shows_only_your_own_figures(fight):
    fight.table.house_rules(open_sheets=False)
    seen = fight.combatants(fight.ann)
    assert (seen["Wren"]["hp"], seen["Bram"]["hp"], seen["Bram"]["ac"]) == (30, None, None)


def test_a_players_export_of_a_fight_imports_with_its_foes_as_lines(masked):
    copy = import_campaign(masked.ann, masked.ann.send("GET", "export").content)
    assert [(e["name"], e["side"]) for e in copy.post("next-turn")["combatants"]][1] == (
        "Old man",
        "line",
    )


def test_a_dms_export_plays_on_from_the_same_turn(masked):
    masked.shoot("Old man", 2)
    masked.affect("Wren", amount=8, effect="Dazed", until_turn=masked.id("Old man"))
    copy = import_campaign(masked.table.outsider, masked.dm.send("GET", "export").content)
    turn = copy.post("next-turn")
    assert [roll["sides"] for roll in turn["event"]["rolls"]] == [8]
    assert turn["event"]["summary"].endswith("Dazed ends on Wren. Old man’s turn.")
    assert (
        copy.post(f"combatants/{turn['combatants'][0]['id']}/react", reaction="halve")["hp"] == 26
    )


def test_a_foe_that_is_hidden_and_unmasked_at_once_is_hidden_first(masked):
    event = masked.dm.patch(masked.path("Old man"), name="", hidden=True)["event"]
    assert event["summary"] == "Old man is gone from sight."
    masked.dm.refused(409, "POST reveal-foes", targets=[])


def test_an_effect_that_ends_on_a_hidden_foe_adds_nothing_to_a_ping(masked):
    masked.affect("Hush wyrm", effect="Slow", until_turn=masked.id("Old man"))
    turn = [masked.id("Wren"), masked.id("Old man")]
    masked.next()
    told = ping(Event.objects.last())["changed"]
    assert told == ["fight:turn", f"fight:turn:from:{turn[0]}", f"fight:turn:to:{turn[1]}"]


def test_hidden_ones_are_told_apart_and_bring_no_tally_of_damage_into_sight(arena):
    arena.begin({"name": "Thug", "count": 2, "hidden": True}).affect("Thug #2", amount=3)
    arena.dm.post("reveal-foes")
    assert [(arena[name]["hp"], arena[name]["damage"]) for name in ("Thug 1", "Thug 2")] == [
        (32, 0),
        (29, 0),
    ]
