"""What builds on an event in a fight is in the way of undoing it."""


def is_in_the_way(fight, reply):
    path = f"POST events/{reply['event']['id']}/undo"
    return fight.dm.refused(409, path)["code"] == "in_the_way"


def test_a_later_fight_is_in_the_way_of_bringing_back_what_the_last_one_left(fight):
    fight.affect("Thug 1", amount=99)
    fight.dm.post("end-fight")
    closed = fight.dm.post("close-fight")
    fight.start().dm.post("end-fight")
    assert is_in_the_way(fight, closed)


def test_a_turn_is_not_given_back_to_a_foe_that_has_since_been_hidden(fight):
    fight.next()
    ended = fight.dm.post("next-turn")
    fight.dm.patch(fight.path("Thug 1"), hidden=True)
    assert is_in_the_way(fight, ended)


def test_a_turn_that_has_been_played_is_in_the_way_of_going_back(fight):
    ended = fight.ann.post("next-turn")
    fight.act("Thug 1", "Mace", "Bram", rolls=[(20, 2)])
    assert is_in_the_way(fight, ended)


def test_nobody_comes_to_be_in_the_order_twice(fight):
    removed = fight.dm.delete(fight.path("Bram"))
    fight.bob.post(f"{fight.bram}/initiative")
    assert is_in_the_way(fight, removed)


def test_a_timed_effect_does_not_come_back_once_its_fight_is_over(fight):
    haste = fight.ann.post(f"{fight.wren}/effects", name="Haste", rounds=3)
    ended = fight.ann.delete(f"effects/{haste['id']}")
    fight.dm.post("end-fight")
    assert is_in_the_way(fight, ended)


def test_undoing_a_hit_beneath_the_dms_own_change_leaves_no_spare_hp(fight):
    hit = fight.ann.post(
        f"{fight.wren}/cast", name="Zap", damage="11", targets=[fight.id("Thug 1")]
    )
    fight.dm.patch(fight.path("Thug 1"), hp=25)
    fight.ann.undo(hit)
    fight.affect("Thug 1", amount=4)
    assert fight["Thug 1"]["hp"] == 28


def test_the_end_of_a_fight_can_be_undone_and_it_plays_on(fight):
    fight.shoot("Thug 1", 2)
    before = fight.dm.get("fight")
    fight.dm.undo(fight.dm.post("end-fight"))
    assert fight.dm.get("fight") == before
    assert [roll["sides"] for roll in fight.dm.post("next-turn")["event"]["rolls"]] == [8]
