"""A later event is in the way of an undo only if it built on the earlier one."""

import pytest

from campaigns.models import Event
from tests.cast import real
from tests.contract.examples import ADVANCE, DEPART, FIGHT, INTERLUDE, SCAVENGING
from tests.contract.steps import ann, bob, dm
from tests.contract.world import SUPPLY

HOME = dm("finish", "mill", outcome="completed")
ALONE, DAY = dm("depart", "mill", party=["@ilo"]), dm("pass-day")
HURT = ann("damage", "ilo", amount=3)
EAT = ann("use-item", "rations", rolls=real((6, 1)))
HOLD, DROP = (ann("use-item", "arrows", rolls=real((8, face))) for face in (8, 1))
PRIZE = dm("add-prize", "mill", check="arcana", dc=1, item="Pearl")
PLAN = dm("plan-job", title="Next week", client="@reeve", dm_notes="hush").called("next")

# What came first, the event to undo, and what followed it.
BESIDE = {
    "other goods": ([DEPART], EAT, [HOLD, DROP]),
    "the rest of a sheet": (
        [],
        HURT,
        [DROP, ann("count-tracker", "luck"), ann("buy", "ilo", name="Oil")],
    ),
    "a fight and a leg": ([DEPART], HURT, [FIGHT, ADVANCE]),
    "next week's preparation": (
        [DEPART],
        HOME,
        [
            PLAN,
            dm("roll-legs", "next"),
            dm("offer-job", "next"),
            dm("edit-job", "mill", dm_notes="hush again"),
            dm("edit-client", "reeve", dm_notes="hush again"),
            ann("edit-character", "ilo", notes="We were paid."),
        ],
    ),
    "preparing the site": ([DEPART], ADVANCE, [dm("add-complication", "mill"), PRIZE]),
    "another ware": (
        [],
        dm("edit-catalogue", name="Oil", price=1),
        [ann("buy", "ilo", name="Chalk")],
    ),
    "a new name": ([], dm("edit-campaign", name="The Fens"), [HURT, DROP]),
}
BUILT_ON = {
    "a roll of the smaller die": ([], DROP, [ann("use-item", "arrows", rolls=real((6, 6)))]),
    "a lower maximum": ([], HURT, [ann("edit-character", "ilo", hp_max=7)]),
    "a rest that changed nothing": ([DEPART], ann("heal", "ilo", amount=99), [HOME]),
    "life": ([dm("mark-dead", "ilo")], dm("revive", "ilo"), [HOLD]),
    "a death that the pay passed over": ([DEPART], dm("mark-dead", "bram"), [HOME]),
    "being at home": ([DEPART], HOME, [ann("stash-item", "daggers")]),
    "a shop on the road": (
        [DEPART],
        dm("set-place", shop_open=True),
        [ann("buy", "ilo", name="Oil")],
    ),
    "a fight": ([SUPPLY], FIGHT, [ann("use-item", "arrows")]),
    "the end of a fight": ([DEPART, FIGHT], dm("end-fight"), [ADVANCE]),
    "a score": (
        [],
        ann("edit-character", "ilo", scores={"str": 20}),
        [ann("restock-item", "arrows", pay_with="retrieval_point")],
    ),
    "experience": (
        [dm("edit-campaign", house_rules={"advancement": "xp"})],
        dm("hand-out", characters=["@ilo"], xp=9000),
        [ann("level-up", "ilo")],
    ),
    "a price": ([], dm("edit-catalogue", name="Oil", price=1), [ann("buy", "ilo", name="Oil")]),
    "a row that was gone": ([], ann("delete-item", "arrows"), [ann("buy", "ilo", name="Arrows")]),
    "room for a box": ([SUPPLY], DROP, [ann("buy", "ilo", name="Oil")]),
    "the inventory": ([], ann("delete-item", "arrows"), [SUPPLY]),
    "the other inventory": ([], SUPPLY, [ann("add-item", "ilo", name="Oil")]),
    "an empty sheet": ([], bob("delete-item", "torches"), [bob("delete-character", "bram")]),
    "a meal": ([DEPART], EAT, [dm("pass-day")]),
    "a rest": ([DEPART], INTERLUDE[-1], [ann("spend-hit-dice", "ilo")]),
    "who was there": ([DEPART], dm("leave-party", "mill", character="@bram"), [ADVANCE]),
    "rations that were gone": ([DEPART], ann("delete-item", "rations"), [DAY]),
    "a hireling who was gone": ([DEPART], ann("dismiss-carrier", "pell"), [DAY]),
    "a wage": ([DEPART], ann("edit-carrier", "pell", wage=0), [DAY]),
    "the country": ([DEPART], dm("set-place", country="barren"), [DAY]),
    "a mark that was gone": (
        [SUPPLY, FIGHT, ann("use-item", "arrows")],
        ann("delete-item", "arrows"),
        [dm("end-fight")],
    ),
    "an effect that was gone": (
        [DEPART, ann("add-effect", "ilo", name="Aided", ends="leg").called("aided")],
        ann("end-effect", "aided"),
        [ADVANCE],
    ),
    "a tracker that was gone": ([], ann("delete-tracker", "luck"), [dm("declare-dawn")]),
    "temporary HP": ([DEPART, ann("gain-temp-hp", "ilo", amount=3)], HURT, [ADVANCE]),
    "someone who was gone": (
        [dm("create-character", name="Odo").called("odo"), ALONE],
        dm("delete-character", "odo"),
        [HOME],
    ),
    "what was left at home": ([], ann("stash-item", "daggers"), [DEPART]),
    "what was taken along": ([], ann("buy", "ilo", name="Tent"), [DEPART]),
    "an unloaded carrier": (
        [bob("load-item", "torches", carrier="@pell")],
        bob("unload-item", "torches"),
        [ALONE],
    ),
    "looting the dead": (
        [],
        dm("mark-dead", "ilo"),
        [bob("give-item", "daggers", character="@bram")],
    ),
    "a row that Outfit made again": (
        [SUPPLY],
        ann("stash-item", "daggers"),
        [ann("outfit", "ilo", amounts={"Dagger": 1})],
    ),
    "an offer that is secret again": (
        [],
        ann("haggle", "mill", character="@ilo", rolls=real((20, 1))),
        [dm("withdraw-job", "mill")],
    ),
    "the job in a ledger line": ([], DEPART, [dm("hand-out", characters=["@ilo"], copper=5)]),
    "an open check": (
        SCAVENGING,
        dm("open-checks", "mill", open=["arcana"]),
        [ann("scavenge", "ilo", checks={"arcana": 1})],
    ),
    "a prize": (SCAVENGING, PRIZE, [ann("scavenge", "ilo", checks={"arcana": 1}, bonus=9)]),
}


def undo_beneath(world, given, first, later):
    world.play(*given, first.called("first"), *later)
    return world.by_api(dm("undo", "first_event"))


@pytest.mark.django_db
@pytest.mark.parametrize("case", BESIDE)
def test_what_only_came_later_is_not_in_the_way(world, case):
    response = undo_beneath(world, *BESIDE[case])
    assert response.status_code == 200, response.text
    assert Event.objects.exclude(undone_by="").count() == 1


@pytest.mark.django_db
@pytest.mark.parametrize("case", BUILT_ON)
def test_what_relied_on_it_is_in_the_way(world, case):
    assert undo_beneath(world, *BUILT_ON[case]).json().get("code") == "in_the_way"


@pytest.mark.django_db
def test_undo_keeps_to_the_campaigns_limits(world, monkeypatch):
    monkeypatch.setattr("campaigns.limits.MOST_ITEMS", 1)
    response = undo_beneath(
        world, [], dm("delete-item", "crowbar"), [dm("add-to-stash", name="Tent")]
    )
    assert (response.status_code, response.json()["message"]) == (
        409,
        "The limit is 1 items in the stash.",
    )
