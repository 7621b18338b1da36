from random import Random

import pytest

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
