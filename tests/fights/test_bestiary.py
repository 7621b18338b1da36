"""The SRD's monsters, the campaign's own, and one typed on the spot."""

import pytest

from exports.records.fights import FiguresRecord
from rules.bestiary import srd_monsters
from tests.cast import real
from tests.contract.world import rolled_back
from tests.exporting.files import import_campaign
from tests.fights.arena import app_rolls

EDITIONS = ("2014", "2024")


@pytest.mark.parametrize(("edition", "count", "hp"), [("2014", 334, 65), ("2024", 330, 52)])
def test_each_edition_lists_its_own_monsters(table, edition, count, hp):
    assert table.ann.get(f"/rules/monsters?edition={edition}")["count"] == count
    (captain,) = table.ann.all(f"/rules/monsters?edition={edition}&name=bandit captain")
    assert [captain[each] for each in ("ac", "hp", "cr", "xp")] == [15, hp, 2, 450]


def test_a_fight_takes_the_tables_edition(arena):
    arena.table.house_rules(edition="2024")
    assert arena.start({"name": "Bandit Captain"})["Bandit Captain"]["hp"] == 52


def test_an_unknown_monster_is_refused_with_the_nearest_names(arena):
    refusal = arena.dm.refused(400, "POST start-fight", foes=[{"name": "Ogre"}, {"name": "gobiln"}])
    assert "no monster called “gobiln”. Did you mean Goblin" in refusal["message"]
    assert not arena.dm.get("")["fighting"]


def test_one_typed_on_the_spot_can_attack(arena):
    arena.begin({"name": "Mad eel", "ac": 12, "hp": 9, "to_hit": 3, "damage": "1D4 + 1 Piercing"})
    arena.act("Mad eel", "Attack", "Wren", rolls=[(20, 10), (4, 4)])
    assert (arena["Mad eel"]["hp"], arena["Wren"]["hp"]) == (9, 25)


def test_hp_can_be_rolled_for_each(arena):
    with app_rolls(1, 1, 6, 5):
        arena.start({"name": "Goblin", "count": 2}, roll_hp=True, rolls=real((20, 3)))
    assert (arena["Goblin 1"]["hp_max"], arena["Goblin 2"]["hp_max"]) == (2, 11)


def test_difficulty_counts_foes_and_not_allies(arena):
    arena.start({"name": "Goblin", "count": 2}, {"name": "Ogre", "side": "ally"})
    budgets = {"low": 100, "moderate": 150, "high": 200}
    assert arena.dm.get("fight")["weighing"] == {"difficulty": "low", "xp": 100, "budgets": budgets}
    assert (
        arena.dm.post("combatants", foes=[{"name": "Kobold"}])["weighing"]["difficulty"]
        == "moderate"
    )


def test_a_copy_keeps_what_was_not_changed_and_a_foe_keeps_what_it_was_given(arena):
    boss = arena.dm.post(
        "monsters", name="Boss", copy_of="goblin", hp=21, cr="1", scores={"dex": 18}, notes="Limps."
    )
    assert [boss[each] for each in ("ac", "hp", "xp", "initiative")] == [15, 21, 200, 4]
    arena.start({"name": " BOSS "})
    arena.dm.patch(f"monsters/{boss['id']}", hp=5)
    assert (arena["Boss"]["hp"], arena["Boss"]["foe"]["notes"]) == (21, "Limps.")


def test_an_own_monster_stands_in_for_the_srds_and_its_name_is_its_own(arena):
    goblin = arena.dm.post("monsters", name="Goblin", ac=9, hp=2)
    assert arena.start({"name": "Goblin"})["Goblin"]["ac"] == 9
    arena.dm.refused(400, "POST monsters", name="goblins", ac=9, hp=2)
    deleted = arena.dm.delete(f"monsters/{goblin['id']}")["event"]
    arena.dm.post("monsters", name="Goblin", ac=10, hp=3)
    arena.dm.refused(409, f"POST events/{deleted['id']}/undo")


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({}, "Give its AC and HP"),
        ({"copy_of": "Wolf", "cr": "1/3"}, "Give a CR"),
        ({"copy_of": "Wolf", "resistances": ["wet"]}, "not a damage type"),
        ({"copy_of": "Wolf", "actions": [{"name": "Howl", "dc": 9}]}, "a save and its DC"),
        ({"copy_of": "Wolf", "actions": [{"name": "Nip"}, {"name": "nip"}]}, "a name of its own"),
    ],
)
def test_bad_figures_get_a_sentence(table, values, words):
    assert words in table.dm.refused(400, "POST monsters", name="Pup", **values)["message"]


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_shipped_monster_comes_back_from_a_file_to_the_letter(edition):
    record = FiguresRecord()
    for monster in srd_monsters(edition).values():
        assert record.run_validation(monster.as_values()) == monster.as_text()


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("every", [60, pytest.param(1, marks=pytest.mark.thorough)])
def test_every_shipped_monster_can_join_a_fight_and_use_each_of_its_actions(arena, edition, every):
    arena.table.house_rules(edition=edition)
    arena.dm.patch(arena.bram, hp_max=9999, hp=9999)
    target, browser = arena.start().id("Bram"), arena.dm.browser()
    for monster in list(srd_monsters(edition).values())[::every]:
        with rolled_back():
            joined = arena.dm.post("combatants", foes=[{"name": monster.name}], roll_hp=True)
            place = joined["combatants"][0]["id"]
            assert browser.get(arena.dm.page("?parts=party")).status_code == 200
            for deed in monster.actions:
                for way in range(1, len(deed.ways) + 1):
                    values = {"action": deed.name, "way": way, "targets": [target], "bonus": 50}
                    event = arena.dm.post(f"combatants/{place}/act", override=True, **values)[
                        "event"
                    ]
                    assert deed.name in event["summary"] + event["secret"]
                    assert bool(event["rolls"]) or not (deed.to_hit or "d" in deed.damage[:4])


def test_figures_that_follow_from_others_stay_within_what_a_file_can_hold(arena):
    quick = arena.dm.post(
        "monsters", name="Quick", ac=9, hp=9, initiative=50, passive_perception=60
    )
    arena.dm.patch(f"monsters/{quick['id']}", scores={"dex": 30, "wis": 30})
    arena.start({"name": "Tarrasque", "to_hit": 3, "damage": "1d6"})
    copy = import_campaign(arena.table.outsider, arena.dm.send("GET", "export").content)
    assert copy.all("monsters")[0]["initiative"] == 50
