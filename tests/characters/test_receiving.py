"""Goods arrive in one way, whether they are found, given, unstashed or handed back."""

import pytest

from tests.characters.playing import GP, Thing, advance, come_home, pass_day, said, sheet


def hand_out(table, character, item, **how):
    return table.dm.post("hand-out", characters=[character.id], item=item, **how)


def rows(character):
    return [
        (each["name"], each["boxes"] or each["quantity"] or each["die"])
        for each in character["items"]
    ]


@pytest.mark.parametrize(
    ("item", "how", "after"),
    [
        ("Potion of healing", {"found": 1}, "last"),
        ("Potion of healing", {"found": None}, "last"),
        ("Potion of healing", {"found": None, "die": "D6"}, "d6"),
        ("Arrows", {"found": 20}, "d12"),
        ("Healer's kit", {"found": 1}, "d8"),
        ("Dagger", {"found": 2}, 2),
        ("Wyvern venom", {"die": "d4"}, "d4"),
        ("Potion of healing", {"quantity": 1}, "d20"),
    ],
)
def test_loot_comes_as_a_count_a_die_or_purchases(table, item, how, after):
    ilo = sheet(table.ann)
    hand_out(table, ilo, item, **how)
    assert ilo.holdings() == {item: after}


@pytest.mark.parametrize(
    "how", [{"found": 1, "die": "d6"}, {"found": 1, "quantity": 1}, {"die": "empty"}, {"found": 0}]
)
def test_loot_is_told_in_one_way(table, how):
    ilo = sheet(table.ann)
    table.dm.refused(400, "POST hand-out", characters=[ilo.id], item="Arrows", **how)


def test_a_named_die_never_lowers_one_nor_goes_on_what_is_counted(table):
    ilo = sheet(table.ann)
    ilo.add("Arrows", die="d10")
    assert "no room" in said(hand_out(table, ilo, "Arrows", die="d6"))
    table.dm.refused(400, "POST hand-out", characters=[ilo.id], item="Dagger", die="d6")
    assert ilo.holdings() == {"Arrows": "d10"}


def test_loot_joins_a_players_own_resource(table):
    ilo = sheet(table.ann)
    ilo.add("Silver arrows", die="d4")
    hand_out(table, ilo, "silver arrow", found=3)
    assert rows(ilo) == [("Silver arrows", "d6")]


def test_with_supply_a_package_is_ten_uses_however_it_comes(supply_table):
    ilo, tam, wren = (sheet(supply_table.dm, copper=5 * GP) for _ in range(3))
    ilo.do("buy", name="Healer's kit")
    tam.add("Healer's kit")
    hand_out(supply_table, wren, "Healer's kit", found=1)
    assert [each.holdings() for each in (ilo, tam, wren)] == [{"Healer's kit": 10}] * 3
    ilo.item("Healer's kit").do("sell")
    assert ilo["copper"] == 250


def test_boxes_that_are_stashed_and_taken_back_are_one_row_again(supply_table):
    ilo = sheet(supply_table.ann)
    ilo.add("Arrows", boxes=4).do("stash", quantity=2)
    (stashed,) = supply_table.ann.get("home")["stash"]
    Thing(supply_table.ann, "items", stashed["id"]).do("give", character=ilo.id)
    assert (rows(ilo), supply_table.ann.get("home")["stash"]) == ([("Arrows", 4)], [])


def test_a_whole_gift_keeps_its_id_and_takes_the_place_of_the_receivers_row(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    tam.add("Dagger", quantity=3, equipped=True, notes="Bone hilts.")
    tam.add("Tent")
    daggers = ilo.add("Dagger", quantity=2)
    given = daggers.do("give", character=tam.id)
    assert rows(tam) == [("Dagger", 5), ("Tent", 1)]
    assert (given["id"], given["equipped"], given["notes"]) == (daggers.id, True, "Bone hilts.")
    table.ann.undo(given)
    assert (rows(ilo), rows(tam)) == ([("Dagger", 2)], [("Dagger", 3), ("Tent", 1)])


def test_rations_given_away_are_the_receivers_newest_row_and_the_empty_one_keeps_its_place(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    rations = ilo.add("Rations", die="d8")
    ilo.add("Dagger")
    tam.add("Tent")
    rations.do("give", character=tam.id)
    assert rows(ilo) == [("Rations", "empty"), ("Dagger", 1)]
    assert rows(tam) == [("Tent", 1), ("Rations", "d8")]


@pytest.mark.parametrize("own", [{"name": "Fang"}, {"traits": {"damage": "1d4+1"}}])
def test_a_piece_that_is_one_of_a_kind_keeps_its_row(table, own):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    tam.add("Dagger")
    dagger = ilo.add("Dagger")
    dagger.edit(**own)
    dagger.do("give", character=tam.id)
    assert [amount for _, amount in rows(tam)] == [1, 1]


def test_nobody_is_given_a_sixth_box(supply_table):
    ilo, tam = sheet(supply_table.ann), sheet(supply_table.bob, "Tam")
    arrows = ilo.add("Arrows", boxes=4)
    tam.add("Arrows", boxes=3)
    assert "at most 5 boxes, and that would make 7" in arrows.refuses("give", character=tam.id)
    arrows.do("give", character=tam.id, quantity=2)
    assert (rows(ilo), rows(tam)) == ([("Arrows", 2)], [("Arrows", 5)])
    supply_table.house_rules(open_sheets=False)
    assert arrows.refuses("give", character=tam.id) == "Tam has no room for that."


def test_a_die_joins_the_receivers_unless_it_would_add_nothing(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    tam.add("Arrows", die="d8")
    arrows = ilo.add("Arrows", die="d4")  # 10 + 3 uses, and a d10 is 15
    assert "would not raise" in arrows.refuses("give", character=tam.id)
    arrows.edit(die="d6")
    arrows.do("give", character=tam.id)
    assert (rows(ilo), rows(tam)) == ([], [("Arrows", "d10")])


def test_the_stash_takes_what_will_not_fit_in_one_row(supply_table):
    for boxes in (4, 4, 1):
        sheet(supply_table.ann).add("Arrows", boxes=boxes).do("stash")
    assert [each["boxes"] for each in supply_table.ann.get("home")["stash"]] == [5, 4]


def test_adding_by_hand_joins_a_row_only_when_asked(table):
    ilo = sheet(table.ann)
    ilo.add("Dagger")
    ilo.add("daggers", quantity=2, join=True)
    ilo.add("Dagger")
    assert rows(ilo) == [("Dagger", 3), ("Dagger", 1)]


@pytest.mark.parametrize("way", ["give", "stash", "outfit", "sell"])
def test_parting_with_the_last_rations_is_no_cure_for_hunger(supply_table, way):
    ilo, tam = sheet(supply_table.ann), sheet(supply_table.bob, "Tam")
    rations = ilo.add("Rations", **{"quantity" if way == "sell" else "boxes": 2})
    if way == "outfit":
        ilo.do("outfit", amounts={rations.id: 0})
    else:
        rations.do(way, **({"character": tam.id} if way == "give" else {}))
    assert ilo.holdings() == {"Rations": 0}
    assert "none left" in ilo.item("Rations").refuses("give", character=tam.id)
    supply_table.depart(ilo)
    pass_day(supply_table)
    assert ilo["days_hungry"] == 1
    supply_table.ann.delete(ilo.item("Rations").path)
    pass_day(supply_table)
    assert ilo["days_hungry"] == 0


def test_eating_by_hand_is_that_days_meal_and_no_other(supply_table):
    ilo = sheet(supply_table.ann)
    rations = ilo.add("Rations", boxes=1)
    supply_table.depart(ilo)
    assert "meal today" in said(rations.do("use"))
    assert "today’s meal is eaten" in ilo.person.browser().get(ilo.person.page(ilo.path)).text
    hunger = []
    for _ in range(2):
        pass_day(supply_table)
        hunger.append(ilo["days_hungry"])
    assert hunger == [0, 1]


def test_iron_rations_eaten_by_hand_count_as_one_day_on_them(supply_table):
    ilo = sheet(supply_table.ann)
    iron = ilo.add("Iron rations", boxes=3)
    supply_table.depart(ilo)
    iron.do("use", (8, 8))
    iron.do("use", (8, 8))
    pass_day(supply_table)
    assert (ilo["days_on_iron"], iron["boxes"]) == (1, 3)


def test_foraging_at_home_does_not_feed_the_jobs_first_day(supply_table):
    ilo, tam = sheet(supply_table.ann, background="outlander"), sheet(supply_table.bob, "Tam")
    rations = tam.add("Rations", boxes=2)
    ilo.do("forage", feed=[tam.id])
    supply_table.depart(ilo, tam)
    pass_day(supply_table)
    assert rations["boxes"] == 1


def test_an_outlander_forages_until_they_say_otherwise(table):
    ilo = sheet(table.ann)
    assert ilo.edit(background="Outlander")["forager"]
    ilo.edit(forager=False)
    assert not ilo.edit(level=2)["forager"]


def test_a_dead_employers_carrier_is_taken_on_by_anyone(supply_table):
    ilo, tam = sheet(supply_table.ann), sheet(supply_table.bob, "Tam")
    first, second = ilo.hire("hireling"), ilo.hire("hireling")
    assert (first["name"], second["name"]) == ("Hireling", "Hireling 2")
    first.by(supply_table.bob).refuses("give", status=403, character=tam.id)
    ilo.by(supply_table.dm).do("mark-dead")
    bobs = supply_table.bob.browser().get(supply_table.bob.page(f"dialogs/carrier/{first.id}"))
    assert ("Hand over" in bobs.text, "Dismiss" in bobs.text) == (True, False)
    assert first.by(supply_table.bob).do("give", character=tam.id)["employer"] == tam.id


def test_a_carrier_that_leaves_with_its_load_says_how_much(supply_table):
    ilo = sheet(supply_table.ann)
    pell = ilo.hire("hireling")
    ilo.add("Tent").do("load", carrier=pell.id)
    ilo.add("Rations", boxes=2).do("load", carrier=pell.id)
    left = pell.by(supply_table.dm).do("dismiss", with_load=True)
    assert "Ilo’s Tent and Ilo’s Rations (2 boxes)" in said(left)
    assert ilo.holdings() == {"Rations": 0}


def test_the_second_to_work_on_a_last_box_is_told_and_rests(supply_table):
    ilo, tam = (
        sheet(supply_table.dm, name, background="Fletcher", hp=1) for name in ("Ilo", "Tam")
    )
    arrows = ilo.add("Arrows", boxes=4)
    for each in (ilo, tam):
        each.do("work-through-rest", item=arrows.id)
    assert "next rest goes to" in tam.person.browser().get(tam.person.page(tam.path)).text
    home = come_home(supply_table, supply_table.depart(ilo, tam))
    assert "Tam rests after all. Ilo’s Arrows: all 5 boxes are full." in said(home)
    assert (arrows["boxes"], ilo["hp"], tam["hp"]) == (5, 1, tam["hp_max"])


def test_a_box_lost_as_next_leg_ends_a_fight_can_be_recovered_until_the_leg_after(supply_table):
    ilo = sheet(supply_table.ann)
    arrows, job = ilo.add("Arrows", boxes=3), supply_table.depart(ilo)
    supply_table.dm.post("start-fight")
    arrows.do("use")
    advance(supply_table, job, (8, 1), (10, 2))
    assert arrows["can_recover"]
    advance(supply_table, job)
    assert not arrows["can_recover"]


def test_ammunition_of_a_players_own_can_be_improvised_but_not_past_a_d12(table):
    ilo = sheet(table.ann)
    silver = ilo.add("Silver arrows", die="d20")
    table.dm.post("start-fight")
    assert "cannot better" in ilo.refuses("improvise-ammunition")
    assert "cannot better" in ilo.refuses("improvise-ammunition", name="Silver arrows", die="d6")
    silver.edit(die="empty")
    ilo.do("improvise-ammunition", (20, 20), name="silver arrows", die="d6")
    assert rows(ilo) == [("Silver arrows", "d6")]


@pytest.mark.parametrize("fighting", [False, True])
def test_the_picker_opens_on_what_was_rolled_for(table, fighting):
    ilo = sheet(table.ann)
    if fighting:
        table.dm.post("start-fight")
    ilo.do("improvise-shield", (20, 20))
    picker = table.ann.browser().get(table.ann.page(f"dialogs/improvise/{ilo.id}")).text
    assert 'aria-pressed="true">Shield' in picker


def test_a_potion_that_heals_more_is_another_potion(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    tam.add("Potion of healing", die="last").edit(name="Elixir", traits={"heals": "10d4+20"})
    ilo.add("Potion of healing", die="d8").do("give", character=tam.id)
    assert tam.holdings() == {"Elixir": "last", "Potion of healing": "d8"}


def test_the_log_says_what_two_dice_make(table):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    tam.add("Arrows", die="d12")
    given = ilo.add("Arrows", die="d20").do("give", character=tam.id)
    assert said(given) == "Ilo gives Arrows (d20) to Tam. With d12 already, that makes d20."


def test_what_is_added_to_a_row_brings_its_note(table):
    ilo = sheet(table.ann)
    ilo.add("Oil", die="d4", notes="Smoky.")
    oil = ilo.add("Oil", die="d8", notes="From the witch.", join=True)
    assert oil["notes"] == "Smoky. From the witch."
    assert ilo.add("Oil", die="empty", join=True).id == oil.id


@pytest.mark.parametrize("kind", ["gear", "carrier"])
def test_a_prize_is_won_whatever_the_catalogue_has_become(table, kind):
    ilo = sheet(table.ann)
    job = table.depart(ilo, leg_count=1)
    table.dm.post(f"{job}/prizes", check="arcana", dc=15, item="Moon dust", die="d6")
    table.dm.post("catalogue", name="Moon dust", kind=kind)
    for _ in range(3):
        advance(table, job)
    ilo.do("scavenge", (20, 20), checks={"arcana": 1})
    assert "Moon dust" in ilo.holdings()


@pytest.mark.parametrize("way", ["give", "stash", "project"])
def test_parting_with_a_die_of_rations_is_no_cure_for_hunger(table, way):
    ilo, tam = sheet(table.ann), sheet(table.bob, "Tam")
    rations = ilo.add("Rations", die="d6")
    if way == "project":
        ilo.do("projects", name="A feast", gives={"note": "Fed."}, things=[{"item": rations.id}])
    else:
        rations.do(way, **({"character": tam.id} if way == "give" else {}))
    table.depart(ilo)
    pass_day(table)
    assert ilo["days_hungry"] == 1
