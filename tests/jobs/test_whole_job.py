"""One evening through the API. Ann lets the server roll, and Bob rolls real dice."""

from tests.cast import real
from tests.jobs.travel import dice_left, id_of, legs_of, names, view_of


def with_real_dice(person, route, faces, **values):
    """Send an action as the pad does: add each die that the server asks for, and send again."""
    rolls = []
    for face in faces:
        asked = person.refused(409, f"POST {route}", rolls=rolls, **values)
        assert asked["code"] == "roll_needed"
        rolls += real((asked["sides"], face))
    return person.post(route, rolls=rolls, **values)


def test_a_dm_and_two_players_play_a_job_of_three_legs(table, wren, tam):
    dm, ann, bob = table.dm, table.ann, table.bob
    torches = f"items/{ann.post(f'{wren}/items', name='torches', die='d12')['id']}"
    arrows = f"items/{bob.post(f'{tam}/items', name='Arrows', die='d8')['id']}"

    terms = {"title": "The Drowned Mill", "proximity": "close", "pay": "80 gp"}
    job = f"jobs/{dm.post('jobs', legs='typical', dm_notes='MARKER', **terms)['id']}"
    first, second, _ = legs_of(table, job)
    dm.patch(first, result=7, prompt="Bandits at the ford.", notes="MARKER")
    dm.patch(second, result=1, prompt="MARKER")
    siege = dm.post(f"{job}/complications", result=4)
    dm.post(f"{job}/prizes", check="investigation", dc=15, item="Pearl")
    dm.post(f"{job}/offer")
    assert with_real_dice(bob, f"{job}/haggle", [15], character=id_of(tam))["pay"] == 8800
    dm.post(f"{job}/depart", party=[id_of(wren), id_of(tam)])

    dm.post(f"{job}/advance", from_leg=0)
    dm.post(f"{first}/reveal")
    dm.post("start-fight")
    shot = with_real_dice(bob, f"{arrows}/use", [2])
    assert (shot["die"], shot["event"]["rolls"][0]["typed"]) == ("d6", True)
    lit = ann.post(f"{torches}/use")
    (roll,) = lit["event"]["rolls"]
    assert (lit["die"], roll["typed"]) == ("d10" if roll["face"] <= 2 else "d12", False)
    dm.post("hand-out", characters=[id_of(wren), id_of(tam)], damage=18)
    dm.post("end-fight")

    ann.post(f"{job}/interlude", from_leg=1)
    assert with_real_dice(bob, f"{tam}/spend-hit-dice", [6, 3, 4], count=3)["hp"] == 25
    ann.post(f"{wren}/spend-hit-dice")

    assert [dm.post(f"{job}/advance", from_leg=leg)["phase"] for leg in (2, 3)] == ["road", "site"]
    assert dm.get(f"{job}/pacing")["advice"] == "Right on the aim."
    dm.post(f"encounters/{siege['id']}/reveal")
    dm.post(f"{job}/advance", from_leg=4)
    found = with_real_dice(bob, f"{tam}/scavenge", [4, 19], checks={"investigation": 2})
    assert (names(found["items"]), found["scavenging_actions"]) == (["Arrows", "Pearl"], 4)
    assert ann.post(f"{wren}/scavenge", checks={"survival": 6})["scavenging_actions"] == 0

    dm.post(f"{job}/finish", outcome="completed")
    home = bob.get(tam)
    assert (home["hp"], dice_left(home), home["copper"], home["levels_due"]) == (30, 3, 4400, 1)
    assert bob.post(f"{tam}/restock-kit")["copper"] == 4300
    assert with_real_dice(bob, f"{tam}/level-up", [7], roll_hp=True)["hp_max"] == 37
    assert names(bob.get(job)["revealed"]) == ["Unfortunate Interaction", "Besieged"]
    assert "MARKER" not in view_of(bob)


def test_where_the_app_rolls_for_players_only_the_dm_types_dice(table, wren, job):
    table.house_rules(typed_rolls=False)
    table.dm.post(f"{job}/advance", rolls=real((10, 0)))
    assert table.dm.get(job)["encounters"][0]["name"] == "Critical Fortune"
    table.ann.post(f"{job}/interlude")
    table.ann.refused(409, f"POST {wren}/spend-hit-dice", rolls=real((8, 8)))
