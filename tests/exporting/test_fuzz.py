from random import Random

import pytest

from tests.contract.world import rolled_back
from tests.exporting import stories
from tests.exporting.files import import_campaign, kept, refusal_of
from tests.exporting.fuzzing import mutated, visit_everything

MUTATIONS = 80


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["campaign-on-the-road", "campaign-scavenging"])
def test_a_damaged_file_is_refused_or_else_makes_a_campaign_that_works(table, name):
    chance, document, refused = Random(name), kept(name), 0
    document["log"] = document["log"][:8]
    for _ in range(MUTATIONS):
        damaged = mutated(document, chance)
        if refusal_of(damaged):
            refused += 1
        else:
            document = damaged
    assert 0 < refused < MUTATIONS
    dm = import_campaign(table.outsider, document)
    visit_everything(dm, rows_each=1)
    assert refusal_of(dm.get("export")) == ""


@pytest.mark.thorough
def test_a_damaged_fight_is_refused_or_else_plays_on(table):
    stories.on_the_road(table)
    chance, document, played = Random(0), table.dm.get("export") | {"log": [], "ledger": []}, 0
    for _ in range(2 * MUTATIONS):
        parts = {name: document[name] for name in ("fight", "monsters", "asks")}
        damaged = document | mutated(parts, chance)
        if refusal_of(damaged):
            continue
        played += 1
        with rolled_back():
            dm = import_campaign(table.outsider, damaged)
            assert dm.browser().get(dm.page()).status_code == 200
            places = [f"combatants/{each['id']}" for each in dm.get("fight")["combatants"]]
            moves = [(f"{each}/react", {"reaction": "halve"}) for each in places]
            for path, values in [*moves, ("asks/roll", {}), ("next-turn", {}), ("end-fight", {})]:
                assert dm.send("POST", path, values).status_code in (200, 409), damaged["fight"]
    assert 0 < played < 2 * MUTATIONS
