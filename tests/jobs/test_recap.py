"""A job's story and its profit."""

from tests.cast import real
from tests.jobs.travel import character, finish, id_of, legs_of, set_out, travel


def story(person, job):
    return person.get(f"{job}/recap")["markdown"]


def takings(table, job):
    return {kind: net for kind, net in table.ann.get(f"{job}/recap")["takings"].items() if net}


def test_the_recap_tells_the_job_in_order_from_setting_out_to_coming_home(table, tam, job):
    leg = legs_of(table, job)[0]
    table.dm.patch(leg, result=8, prompt="A sunken cart.")
    travel(table, job)
    table.dm.post(f"{leg}/reveal")
    table.ann.post(f"{job}/interlude")
    table.dm.post(f"{tam}/mark-dead")
    finish(table, job)
    told = story(table.ann, job)
    moments = ["set out", "A sunken cart.", "its interlude", "Tam dies.", "Wren earns 100 gp"]
    assert told.startswith("## The Drowned Mill\n")
    assert sorted(moments, key=told.index) == moments


def test_even_the_dms_copy_holds_nothing_secret_or_undone(table, tam, job):
    table.dm.patch(job, dm_notes="MARKER")
    table.dm.patch(legs_of(table, job)[0], result=1, prompt="MARKER")
    travel(table, job)
    table.dm.undo(table.dm.post(f"{tam}/mark-dead"))
    told = story(table.dm, job)
    assert told == story(table.ann, job)
    assert not [word for word in ("MARKER", "Misfortune", "dies") if word in told]


def test_names_stay_text_in_the_recap(table):
    party = [character(table.dm, name) for name in ("<b>x</b>", "@everyone", "李")]
    told = story(table.ann, set_out(table, *party, title="*Bold* [plan](x)"))
    assert told.startswith("## \\*Bold\\* \\[plan\\](x)\n")
    assert "李" in told
    assert not [markup for markup in ("<b>", "@everyone") if markup in told]


def test_the_profit_is_pay_and_loot_after_restocking_wages_and_upkeep(table, wren):
    table.house_rules(capacity=True)
    table.dm.patch("home", upkeep="1 gp")
    arrows = f"items/{table.ann.post(f'{wren}/items', name='Arrows')['id']}"
    table.ann.post(f"{wren}/carriers", kind="hireling")
    job = set_out(table, wren, pay="10 gp")
    table.ann.post(f"{arrows}/use", rolls=real((20, 1)))
    table.dm.post("hand-out", characters=[id_of(wren)], copper="3 gp")
    table.dm.post("pass-day")
    finish(table, job)
    table.ann.post(f"{wren}/restock-kit")
    costs = {"restocking": -100, "wages": -20, "upkeep": -200}  # Tam, at home, pays upkeep too
    assert takings(table, job) == {"pay": 1000, "loot": 300, **costs, "profit": 980}


def test_a_cost_counts_while_it_is_still_owed_and_not_again_when_it_is_repaid(table, wren):
    table.house_rules(points_cost_gold=True)
    potion = table.ann.post(f"{wren}/items", name="Potion of healing", die="empty")
    job = set_out(table, wren, pay="80 gp")
    table.ann.post(f"items/{potion['id']}/restock", pay_with="retrieval_point")
    assert takings(table, job) == {"restocking": -5000, "profit": -5000}
    finish(table, job)
    assert takings(table, job)["profit"] == table.ann.get(wren)["copper"] == 3000


def test_the_next_jobs_money_is_its_own(table, wren, job):
    finish(table, job)
    second = set_out(table, wren, pay="7 gp")
    finish(table, second)
    assert [takings(table, each)["profit"] for each in (job, second)] == [10_000, 700]
