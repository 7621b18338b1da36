"""A character's attacks and spells, on targets."""

import pytest

from tests.cast import real
from tests.fights.arena import app_rolls


@pytest.mark.parametrize(
    ("ac", "face", "hits"), [(11, 6, True), (11, 5, False), (1, 1, False), (40, 20, True)]
)
def test_an_attack_hits_at_the_ac_and_on_a_20_and_never_on_a_1(arena, ac, face, hits):
    assert arena.begin({"name": "Thug", "ac": ac}).shoot("Thug", face)["success"] is hits
    assert arena["Thug"]["hp"] == 32


def test_with_app_dice_one_event_hits_and_deals_the_damage(fight):
    with app_rolls(6, 4):
        reply = fight.ann.post(f"{fight.bow}/attack", target=fight.id("Thug 1"), and_damage=True)
    assert reply["event"]["summary"] == "Wren hits Thug 1 with Longbow for 7."
    assert fight["Thug 1"]["hp"] == 25
    fight.ann.undo(reply)
    with app_rolls():
        fight.next()
    assert fight["Thug 1"]["hp"] == 32


def test_with_real_dice_damage_is_a_step_of_its_own_and_a_20_doubles_it_once(fight):
    fight.shoot("Thug 1", 20, and_damage=True)
    target = fight.id("Thug 1")
    fight.ann.post(f"{fight.bow}/hit", target=target, rolls=real((8, 5), (8, 6)))
    assert (fight["Thug 1"]["hp"], fight["Thug 1"]["state"]) == (18, "hurt")
    fight.ann.post(f"{fight.bow}/hit", target=target, rolls=real((8, 1)))
    assert (fight["Thug 1"]["hp"], fight["Thug 1"]["state"]) == (14, "bloodied")


@pytest.mark.parametrize(
    ("monster", "weapon", "dealt"),
    [
        ("Skeleton", "Mace", 10),
        ("Wight", "Mace", 2),
        ("Wight", "Mace +1", 6),
        ("Werewolf, Human Form", "Mace", 0),
    ],
)
def test_defences_go_by_the_damage_type_and_the_weapon(arena, monster, weapon, dealt):
    arena.begin({"name": monster})
    arena.ann.post(f"{arena.give(weapon)}/hit", target=arena.id(monster), rolls=real((6, 5)))
    assert arena[monster]["damage"] == dealt


def test_a_silvered_weapon_is_known_by_its_name(arena):
    mace = arena.begin({"name": "Wight"}).give("Mace")
    arena.ann.patch(mace, name="Silvered mace")
    arena.ann.post(f"{mace}/hit", target=arena.id("Wight"), rolls=real((6, 5)))
    assert arena["Wight"]["damage"] == 5


def test_extra_dice_keep_their_own_type_or_else_take_the_weapons(arena):
    arena.begin({"name": "Wight"})
    extras = [
        arena.ann.post(f"{arena.wren}/powers", name=name)["id"]
        for name in ("Hunter's Mark", "Divine Smite")
    ]
    rolls = real((8, 2), (6, 3), (8, 4), (8, 4))
    arena.ann.post(f"{arena.bow}/hit", target=arena.id("Wight"), extras=extras, rolls=rolls)
    assert arena["Wight"]["damage"] == (2 + 3 + 3) // 2 + 8


def test_the_dm_can_overrule_a_defence(arena):
    path = arena.begin({"name": "Fire Elemental"}).path("Fire Elemental")
    assert arena.dm.post(f"{path}/damage", amount=9, damage_type="fire")["damage"] == 0
    assert (
        arena.dm.post(f"{path}/damage", amount=9, damage_type="fire", overrule=True)["damage"] == 9
    )
    arena.dm.patch(path, immunities=[], resistances=["Fire"])
    assert arena.dm.post(f"{path}/damage", amount=9, damage_type="fire")["damage"] == 13


def test_a_targets_condition_bears_on_the_attack(fight):
    fight.affect("Thug 1", condition="restrained")
    attack = fight.ann.post(
        f"{fight.bow}/attack", target=fight.id("Thug 1"), rolls=real((20, 2), (20, 9))
    )
    assert (attack["event"]["total"], attack["event"]["success"]) == (14, True)


def test_a_player_cannot_harm_anothers_character_or_a_line(arena):
    arena.begin({"name": "Lair", "side": "line"})
    arena.ann.refused(403, f"POST {arena.bow}/hit", target=arena.id("Bram"))
    arena.ann.refused(
        403, f"POST {arena.wren}/cast", name="Zap", damage="9", targets=[arena.id("Bram")]
    )
    arena.ann.refused(409, f"POST {arena.bow}/attack", target=arena.id("Lair"))


def test_a_fireball_is_one_event_whose_saves_the_app_rolls(fight):
    slot = fight.ann.post(f"{fight.wren}/trackers", name="Slots", maximum=2, value=2)["id"]
    targets = [fight.id(name) for name in ("Thug 1", "Thug 2", "Bram")]
    spell = {"name": "Fireball", "damage": "3d6 fire", "saving_throw": "dex", "half": True}
    with app_rolls(9, 10):  # her DC is 8 + 2 + 0
        rolls = real((6, 5), (6, 5), (6, 5))
        cast = fight.ann.post(
            f"{fight.wren}/cast", targets=targets, slot=slot, rolls=rolls, **spell
        )
    assert [fight[name]["hp"] for name in ("Thug 1", "Thug 2", "Bram")] == [17, 25, 20]
    assert [each["name"] for each in fight.bob.all("asks")] == ["Dexterity save"]
    assert fight.ann.get(f"trackers/{slot}")["value"] == 1
    fight.ann.undo(cast)
    assert (fight["Thug 1"]["hp"], fight.bob.all("asks")) == (32, [])


def test_a_cantrip_that_forces_a_save_does_nothing_to_one_who_passes(fight):
    flame = fight.ann.post(f"{fight.wren}/powers", name="Sacred Flame")["id"]
    with app_rolls(6, 10, 6, 9):
        for _ in range(2):
            fight.ann.post(f"powers/{flame}/hit", target=fight.id("Thug 1"))
    assert fight["Thug 1"]["damage"] == 6


def test_magic_resistance_gives_advantage_against_a_spell(arena):
    arena.begin({"name": "Imp"})
    with app_rolls(1, 19):
        arena.ann.post(
            f"{arena.wren}/cast",
            name="Zap",
            targets=[arena.id("Imp")],
            saving_throw="wis",
            damage="4",
        )
    assert arena["Imp"]["damage"] == 0


def test_a_spell_on_a_foe_ends_with_its_casters_concentration_and_does_not_come_back(fight):
    def hold(name):
        spell = {"name": "Hold Person", "saving_throw": "wis", "condition": "paralyzed"}
        with app_rolls(2):
            fight.ann.post(
                f"{fight.wren}/cast", targets=[fight.id(name)], concentration=True, **spell
            )

    hold("Thug 1")
    assert fight["Thug 1"]["effects"][0]["condition"] == "paralyzed"
    fight.ann.post(f"{fight.wren}/concentration-save", dc=30)
    assert fight.effects_on("Thug 1") == []
    hold("Thug 2")
    assert (fight.effects_on("Thug 1"), fight.effects_on("Thug 2")) == ([], ["Hold Person"])


def test_several_targets_take_damage_half_healing_or_a_condition_as_one_event(fight):
    both = "Thug 1", "Bram"
    for values, hp in (({"amount": 7}, [25, 13]), ({"amount": 7, "half": True}, [22, 10])):
        fight.affect(*both, **values)
        assert [fight[name]["hp"] for name in both] == hp
    healed = fight.affect(*both, amount=50, heal=True, condition="prone")
    assert [(fight[name]["hp"], fight.effects_on(name)) for name in both] == [
        (32, ["Prone"]),
        (20, ["Prone"]),
    ]
    fight.dm.undo(healed)
    assert [(fight[name]["hp"], fight.effects_on(name)) for name in both] == [(22, []), (10, [])]


def test_healing_a_fallen_foe_counts_from_nothing(fight):
    fight.affect("Thug 1", amount=90)
    fight.affect("Thug 1", amount=5, heal=True)
    assert (fight["Thug 1"]["hp"], fight.next()) == (5, (1, "Thug 1"))


def test_one_attack_can_be_undone_beside_others_in_the_same_fight(fight):
    shot = fight.ann.post(f"{fight.give('Mace')}/hit", target=fight.id("Thug 1"))
    fight.affect("Thug 2", amount=3)
    fight.dm.patch(fight.path("Thug 1"), hp_max=50)
    fight.next(2)
    fight.ann.undo(shot)
    assert (fight["Thug 1"]["hp"], fight["Thug 2"]["hp"]) == (50, 29)


def test_a_spell_on_a_character_ends_with_the_spell_and_one_on_yourself_is_the_spell(fight):
    cast, hold = f"{fight.wren}/cast", {"condition": "restrained", "concentration": True}
    fight.ann.post(cast, name="Web", targets=[fight.id("Bram")], saving_throw="dex", **hold)
    fight.dm.post("asks/roll", rolls=real((20, 1)))
    assert fight.effects_on("Bram") == ["Web"]
    fight.ann.post(cast, name="Roots", targets=[fight.id("Wren")], **hold)
    assert (fight.effects_on("Bram"), fight.effects_on("Wren")) == ([], ["Roots"])
    assert fight["Wren"]["effects"][0]["condition"] == "restrained"


def test_a_penalty_comes_off_the_whole_of_a_hit(fight):
    fight.ann.patch(fight.wren, scores={"str": 3})
    extras = [fight.ann.post(f"{fight.wren}/powers", name="Hex")["id"]]
    rolls = real((4, 1), (6, 5))
    fight.ann.post(
        f"{fight.give('Club')}/hit", target=fight.id("Thug 1"), extras=extras, rolls=rolls
    )
    assert fight["Thug 1"]["damage"] == 1 - 4 + 5


@pytest.mark.parametrize(("close", "faces"), [(False, [4]), (True, [4, 4])])
def test_a_hit_on_the_paralyzed_is_critical_only_if_it_is_said_to_be_close(fight, close, faces):
    fight.affect("Thug 1", condition="paralyzed")
    with app_rolls(2, 12, *faces):
        values = {"target": fight.id("Thug 1"), "and_damage": True, "close": close}
        fight.ann.post(f"{fight.give('Mace')}/attack", **values)
    assert fight["Thug 1"]["damage"] == sum(faces)


def test_an_improvised_weapon_meets_defences_as_a_club_would(arena):
    leg = arena.improvise("weapon", damage="d6", durability="d6")
    arena.begin({"name": "Wight"})
    arena.ann.post(f"{leg}/hit", target=arena.id("Wight"), rolls=real((6, 6)))
    assert arena["Wight"]["damage"] == 3


def test_a_spell_with_no_target_is_on_its_caster(fight):
    fight.ann.post(f"{fight.wren}/cast", name="Misty Step")
    fight.ann.post(f"{fight.wren}/cast", name="Shield", until_turn=fight.id("Wren"))
    assert fight.effects_on("Wren") == ["Shield"]
    fight.ann.refused(409, f"POST {fight.wren}/cast", name="Zap", damage="4")


def test_a_fireball_is_offered_only_slots_that_can_hold_it_and_grows_with_them(fight):
    fight.ann.patch(fight.wren, classes=[{"name": "Wizard", "level": 7}])
    power = fight.ann.post(f"{fight.wren}/powers", name="Fireball")["id"]
    slots = {each["slot_level"]: each["id"] for each in fight.ann.get(fight.wren)["trackers"]}
    address = fight.ann.page(f"dialogs/cast/{fight.ids['Wren']}?power={power}&slot={slots[4]}")
    dialog = fight.ann.browser().get(address).text
    assert ('value="9d6 fire"' in dialog, slots[3] in dialog, slots[2] in dialog) == (
        True,
        True,
        False,
    )
