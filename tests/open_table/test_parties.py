"""Several parties out, and home between them."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.models import Event
from tests.cast import real
from tests.characters.playing import sheet
from tests.exporting.files import import_campaign
from tests.jobs.travel import advance, character, finish, id_of, legs_of, plan, set_out, tracker

ON_THE_PARTY = [
    *("POST start-fight", "POST end-fight", "POST next-turn", "POST close-fight", "GET fight"),
    *("POST pass-day", "POST declare-dawn", "PATCH place", "POST asks/roll", "GET last-time"),
]


def page(person, path=""):
    return person.browser().get(person.page(path), follow=True).text


def fight(table, job, foe="Wolf"):
    table.dm.post("start-fight", job=id_of(job), foes=[{"name": foe}])
    order = table.dm.get(f"fight?job={id_of(job)}")["combatants"]
    return {each["name"]: each["id"] for each in order}


def test_a_call_that_could_mean_either_party_is_refused_with_the_choice(table, mill, barrow):
    choice = [
        {"id": id_of(mill), "title": "The Mill"},
        {"id": id_of(barrow), "title": "The Barrow"},
    ]
    for route in ON_THE_PARTY:
        refusal = table.dm.refused(409, route)
        assert (refusal["code"], refusal["jobs"]) == ("which_party", choice)


def test_with_one_party_out_no_call_needs_a_job(table, mill):
    assert table.dm.post("pass-day")["event"]["job"] == id_of(mill)


def test_a_job_that_is_not_under_way_or_not_known_cannot_be_meant(table, mill):
    secret = id_of(plan(table))
    table.dm.refused(409, "POST pass-day", job=secret)
    table.ann.refused(404, f"GET fight?job={secret}")
    table.dm.refused(400, "POST pass-day", job="the mill")


def test_each_has_its_own_place_and_the_campaign_shows_the_earliest(table, mill, barrow):
    table.dm.patch("place", job=id_of(barrow).upper(), shop_open=True, country="barren")
    shown = table.dm.post("pass-day", job=id_of(barrow))
    figures = [
        (e["job"], e["day"], e["country"], e["shop_open"]) for e in (shown, *shown["parties"])
    ]
    at_the_mill = id_of(mill), 0, "fertile", False
    at_home, at_the_barrow = (None, 0, "fertile", False), (id_of(barrow), 1, "barren", True)
    assert figures == [at_the_mill, at_home, at_the_mill, at_the_barrow]
    table.bob.post(f"{table.tam}/buy", name="Rope")
    table.ann.refused(409, f"POST {table.wren}/buy", name="Rope")


def test_a_named_row_says_which_party_and_no_other_partys_can_be_named(table, mill, barrow):
    here, there = fight(table, mill), fight(table, barrow, "Rat")
    assert (set(here), set(there)) == ({"Wren", "Wolf"}, {"Tam", "Rat"})
    hurt = table.dm.post(f"combatants/{there['Rat']}/damage", amount=1)
    assert hurt["event"]["job"] == id_of(barrow)
    dagger = table.ann.post(f"{table.wren}/items", name="Dagger")["id"]
    table.ann.refused(409, f"POST items/{dagger}/attack", target=there["Rat"])
    table.dm.refused(409, "POST affect", targets=[here["Wolf"], there["Rat"]], amount="1")
    table.dm.refused(409, "POST start-fight", job="home", encounter=id_of(legs_of(table, mill)[0]))


def test_a_character_is_on_one_job_and_only_the_dm_brings_one_in(table, mill, barrow):
    wren, pip = ({"character": id_of(each)} for each in (table.wren, table.pip))
    table.dm.refused(409, f"POST {plan(table)}/depart", party=[id_of(table.wren)], override=True)
    table.dm.refused(409, f"POST {barrow}/join", **wren)
    table.dm.refused(409, f"POST {barrow}/leave", **wren)
    table.ann.refused(403, f"POST {barrow}/join", **pip)
    assert id_of(table.pip) in table.dm.post(f"{barrow}/join", **pip)["party"]


def test_goods_and_money_pass_only_between_those_in_one_place(table, barrow):
    rope, tam = table.ann.post(f"{table.wren}/items", name="Rope")["id"], id_of(table.tam)
    assert (
        "different jobs"
        in table.ann.refused(409, f"POST items/{rope}/give", character=tam)["message"]
    )
    table.ann.refused(409, f"POST {table.wren}/give-money", to=tam, copper=1)


def test_a_homecoming_rests_home_charges_who_went_and_leaves_the_others_alone(table, mill, barrow):
    table.house_rules(debt_interest_percent=10)
    table.dm.patch("home", upkeep="1 gp")
    for each in (table.tam, table.pip):
        table.dm.patch(each, debt=100)
    away = table.dm.get(table.tam)
    table.dm.refused(409, f"POST {mill}/finish", outcome="failed", party=[id_of(table.tam)])
    finish(table, mill)
    wren, pip = table.dm.get(table.wren), table.dm.get(table.pip)
    assert (wren["hp"], wren["copper"]) == (30, 1000 + 1000 - 100)
    assert (pip["hp"], pip["copper"], pip["debt"]) == (30, 1000, 100)
    assert table.dm.get(table.tam) == away


def test_anothers_homecoming_that_changes_nothing_for_them_leaves_their_card(table, mill, barrow):
    finish(table, mill)
    finish(table, barrow)
    assert table.ann.get(table.wren)["homecoming"]["job"] == "The Mill"


def test_only_those_at_home_throughout_have_sat_it_out(table, mill, barrow):
    everyone = table.wren, table.tam, table.pip
    counts = [tracker(table.dm, each, "Sat out", "job_sat_out") for each in everyone]
    finish(table, mill)
    finish(table, barrow)  # Wren is home by now, but was not when it set out
    assert [table.dm.get(each)["value"] for each in counts] == [0, 0, 2]


@pytest.mark.parametrize("is_imported", [False, True])
def test_one_made_after_the_departure_was_not_at_home_throughout(table, mill, is_imported):
    for each in (table.pip, character(table.bob, "Odo")):
        tracker(table.dm, each, "Sat out", "job_sat_out")
    dm = table.dm
    if is_imported:
        dm = import_campaign(table.outsider, dm.send("GET", "export").content)
    dm.post(f"jobs/{dm.all('jobs')[0]['id']}/finish", outcome="completed")
    counts = {e["name"]: count["value"] for e in dm.all("characters") for count in e["trackers"]}
    assert counts == {"Pip": 1, "Odo": 0}


def test_one_who_left_for_another_job_is_not_touched_by_the_first(table, mill, barrow):
    wren = {"character": id_of(table.wren)}
    table.dm.post(f"{mill}/leave", **wren)
    table.dm.post(f"{barrow}/join", **wren)
    table.ann.post(f"{table.wren}/effects", name="Aided", ends="leg")
    before = table.dm.get(table.wren)
    advance(table, mill)
    finish(table, mill)
    assert table.dm.get(table.wren) == before


def test_one_who_leaves_in_mid_fight_rolls_what_was_marked(table):
    table.house_rules(inventory="supply")
    job = set_out(table, table.wren)
    arrows = f"items/{table.ann.post(f'{table.wren}/items', name='Arrows', boxes=2)['id']}"
    table.dm.post("start-fight")
    table.ann.post(f"{arrows}/use")
    table.dm.post(f"{job}/leave", character=id_of(table.wren), rolls=real((6, 1)))
    assert (table.ann.get(arrows)["boxes"], table.ann.get(arrows)["marked"]) == (1, False)


def test_one_who_leaves_owes_no_roll_and_keeps_nothing_of_the_leg(table, mill):
    table.ann.post(f"{table.wren}/effects", name="Aided", ends="leg")
    table.dm.post("asks", skill="stealth")
    table.dm.post(f"{mill}/leave", character=id_of(table.wren))
    assert (table.ann.all("asks"), table.ann.get(table.wren)["effects"]) == ([], [])


def test_going_by_way_of_another_job_gives_no_second_rest(table, mill, barrow):
    naps = tracker(table.ann, table.wren, "Naps", "short_rest", refresh_by=1)
    table.ann.post(f"{mill}/interlude")
    for move in (f"{mill}/leave", f"{barrow}/join", f"{barrow}/leave", f"{mill}/join"):
        table.dm.post(move, character=id_of(table.wren))
    assert table.ann.get(naps)["value"] == 1


def test_a_fight_at_home_goes_on_until_the_last_of_them_sets_out(table):
    table.dm.post("start-fight", foes=[{"name": "Wolf"}])
    for going, goes_on in (([table.wren], True), ([table.tam, table.pip], False)):
        set_out(table, *going)
        assert table.dm.get("fight?job=home")["fighting"] == goes_on


def test_the_table_cannot_close_on_a_fight_at_home_or_what_it_left(table, mill):
    table.dm.post(f"combatants/{fight(table, 'home')['Wolf']}/damage", amount=99)
    for step in ("end-fight", "close-fight"):
        table.dm.refused(409, "PATCH ", house_rules={"open_table": False})
        last = table.dm.post(step, job="home")
    table.house_rules(open_table=False)
    table.dm.refused(409, f"POST events/{last['event']['id']}/undo")


@pytest.mark.parametrize(("advancement", "xp"), [("xp", 50), ("linear", 0)])
def test_xp_that_were_not_yet_shared_go_to_the_party_and_not_to_home(table, mill, advancement, xp):
    table.house_rules(advancement=advancement)
    table.dm.post(f"combatants/{fight(table, mill)['Wolf']}/damage", amount=99)
    finish(table, mill)
    assert [table.dm.get(each)["xp"] for each in (table.wren, table.pip)] == [xp, 0]


def test_restocking_counts_against_the_job_that_the_character_went_on(table, mill, barrow):
    finish(table, mill)
    finish(table, barrow)
    table.ann.post(f"{table.wren}/buy", name="Arrows")
    costs = [table.dm.get(f"{job}/recap")["takings"]["restocking"] for job in (mill, barrow)]
    assert costs == [-100, 0]


def test_setting_out_and_coming_home_are_not_in_the_way_of_anothers(table):
    departures = [
        table.dm.post(f"{plan(table)}/depart", party=[id_of(each)])
        for each in (table.wren, table.tam, table.pip)
    ]
    finish(table, f"jobs/{departures[2]['id']}")
    table.dm.undo(departures[0])
    assert [each["job"] for each in table.dm.get("")["parties"]] == [None, departures[1]["id"]]


def test_the_rule_stays_on_while_two_are_out_even_against_an_undo(table, mill, barrow):
    table.dm.refused(409, "PATCH ", house_rules={"open_table": False}, override=True)
    table.dm.refused(409, "PATCH ", preset="harsh")
    home = finish(table, mill)
    table.house_rules(open_table=False)
    table.dm.refused(409, f"POST events/{home['event']['id']}/undo")


def test_with_the_rule_off_a_second_depart_says_why_it_must_wait(table, mill):
    table.house_rules(open_table=False)
    second = plan(table)
    refusal = table.dm.refused(409, f"POST {second}/depart", party=[id_of(table.tam)])["message"]
    assert "The Mill" in refusal
    assert f"dialogs/depart/{id_of(second)}" in page(table.dm, "jobs")
    assert refusal in page(table.dm, f"dialogs/depart/{id_of(second)}")


def test_a_tap_that_waited_is_too_late_only_if_its_own_party_moved_on(table, mill, barrow):
    def tap():
        headers = {"HX-Request": "true", "Tap-Age": "60"}
        address = table.dm.page("do/start-fight")
        return table.dm.browser().post(address, {"job": id_of(mill)}, headers=headers).status_code

    Event.objects.update(at=timezone.now() - timedelta(hours=1))
    advance(table, barrow)
    assert tap() == 200
    advance(table, mill)
    assert tap() == 409


def test_each_dm_finds_their_own_table_with_its_own_log(table, mill):
    table.dm.patch(f"members/{table.bob.member_id}", role="dm")
    table.bob.post(f"{plan(table, 'The Barrow')}/depart", party=[id_of(table.tam)])
    for who, amount in ((table.wren, 3), (table.tam, 7)):
        table.dm.post(f"{who}/damage", amount=amount)
    told = [[f"takes {n} damage" in page(dm) for n in (3, 7)] for dm in (table.dm, table.bob)]
    assert told == [[True, False], [False, True]]
    assert " damage:" not in page(table.dm, "?job=home")


@pytest.mark.parametrize("at_home", [False, True])
def test_last_time_is_each_partys_own(table, mill, barrow, at_home):
    table.ann.post(f"{table.wren}/damage", amount=99)
    if at_home:
        finish(table, mill)
    Event.objects.update(at=timezone.now() - timedelta(days=7))
    advance(table, barrow)
    last_time = (
        page(table.ann, table.wren).partition('id="last-time"')[2].partition("</section>")[0]
    )
    assert ("takes 99 damage" in last_time, "The Barrow" in last_time) == (True, False)


def test_no_more_parties_set_out_than_the_limit(table, mill, monkeypatch):
    monkeypatch.setattr("campaigns.models.party.MOST_PARTIES_OUT", 1)
    odo = id_of(character(table.dm, "Odo"))
    assert (
        "limit is 1" in table.dm.refused(409, f"POST {plan(table)}/depart", party=[odo])["message"]
    )


def test_a_day_feeds_only_its_own_party_and_no_potion_reaches_another(table):
    table.house_rules(open_table=True)
    wren, tam = sheet(table.ann, "Wren"), sheet(table.bob, "Tam")
    rations = [each.add("Rations", die="d8") for each in (wren, tam)]
    potion = wren.add("Potion of healing", die="d4")
    mill, _ = (set_out(table, each.path) for each in (wren, tam))
    table.dm.post("pass-day", job=id_of(mill), rolls=real((8, 1)))
    assert [each["die"] for each in rations] == ["d6", "d8"]
    assert "different jobs" in potion.refuses("use", character=tam.id)
