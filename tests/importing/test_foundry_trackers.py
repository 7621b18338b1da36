import pytest

from characters.importers.sheet import ReadSlots, ReadTracker
from rules.trackers import Refresh
from tests.importing.samples import actor, item, read

SHORT, LONG, DAWN, NEVER = Refresh.SHORT_REST, Refresh.LONG_REST, Refresh.DAWN, Refresh.NEVER


def uses(maximum, spent=0, **periods):
    recovery = [
        {"period": period, "type": "formula" if formula else "recoverAll", "formula": formula}
        for period, formula in periods.items()
    ]
    return {"max": maximum, "spent": spent, "recovery": recovery}


def test_slots_are_what_is_left_and_an_override_is_the_maximum():
    spells = {f"spell{level}": {"value": 0, "override": None} for level in range(1, 10)}
    spells |= {"spell1": {"value": 3}, "pact": {"value": 1, "override": 2}}
    sheet = read(actor(), {"items.0.name": "Wizard", "system.spells": spells})
    assert sheet.slots == [
        ReadSlots(1, left=3),
        ReadSlots(2, left=0),
        ReadSlots(None, left=1, maximum=2),
    ]


@pytest.mark.parametrize(
    ("written", "tracker"),
    [
        (uses("@prof", 1, lr=""), (2, 1, LONG)),
        (uses("max(1, @abilities.cha.mod)", 5, sr=""), (1, 1, SHORT)),
        (uses("5 * @classes.fighter.levels", lr="", sr="1"), (15, 0, SHORT, 1)),
        (uses("@scale.gone.dice", 2, lr=""), (None, 2, LONG)),
        (uses(3), (3, 0, NEVER)),
        ({"max": 3, "value": 1, "per": "day"}, (3, 2, DAWN)),
    ],
)
def test_a_features_uses_become_a_tracker(written, tracker):
    sheet = read(actor(item("feat", "Knack", uses=written)))
    assert (sheet.trackers, sheet.warnings) == ([ReadTracker("Knack", *tracker)], [])


def test_a_scale_value_is_the_last_row_that_has_been_reached():
    rows = {"1": {"value": 2}, "2": {"value": 3}, "4": {"value": 9}}
    document = actor(item("feat", "Knack", uses=uses("@scale.fighter.tricks-known", lr="")))
    column = {"type": "ScaleValue", "title": "Tricks Known", "configuration": {"scale": rows}}
    document["items"][0]["system"]["advancement"].append(column)
    assert read(document).trackers == [ReadTracker("Knack", 3)]


def test_uses_left_of_an_unknown_maximum_are_warned_of():
    sheet = read(actor(item("feat", "Knack", uses={"max": "@odd", "value": 2, "per": "lr"})))
    assert sheet.trackers == [ReadTracker("Knack", None)]
    assert sheet.warnings == ["“Knack” has 2 left of an unknown maximum, so check it."]


def test_a_translated_feature_takes_the_name_that_its_class_gives_it():
    wind = item("feat", "Durchschnaufen", identifier="second-wind", uses=uses(1, 1, sr=""))
    assert read(actor(wind)).trackers == [ReadTracker("Second Wind", 1, 1, SHORT)]


def test_a_resource_and_its_feature_are_one_tracker():
    ki = {"label": "Ki Points", "max": 3, "value": 1, "sr": True, "lr": True}
    document = actor(item("feat", "Ki", uses=uses(3, sr="")))
    sheet = read(document, {"system.resources": {"primary": ki, "secondary": {"max": 0}}})
    assert sheet.trackers == [ReadTracker("Ki Points", 3, 2, SHORT)]


def test_an_activity_may_have_uses_of_its_own():
    activities = {
        "a": {"uses": uses(1, lr="")},
        "b": {"uses": uses(1, turn="")},
        "c": {"uses": uses(1)},
    }
    sheet = read(actor(item("feat", "Legacy", activities=activities)))
    assert sheet.trackers == [ReadTracker("Legacy: 1", 1)]


def test_each_wand_has_its_charges_and_regains_the_average():
    wands = [item("equipment", "Wand", uses=uses(7, spent, dawn="1d6 + 1")) for spent in (2, 5)]
    sheet = read(actor(*wands))
    assert sheet.trackers == [
        ReadTracker("Wand", 7, 2, DAWN, 4),
        ReadTracker("Wand (2)", 7, 5, DAWN, 4),
    ]
    assert sheet.warnings == ["“Wand” regains 4, the average, in place of a roll."]


def test_consumables_are_counted_in_pieces_and_get_no_tracker():
    potion = item("consumable", "Odd potion", quantity=3, uses=uses(1) | {"autoDestroy": True})
    sheet = read(actor(potion, item("consumable", "Healer's Kit", uses=uses(10, 4))))
    assert ([thing.quantity for thing in sheet.items], sheet.trackers) == ([3, 1], [])
    assert sheet.warnings == ["“Healer's Kit” is partly used, but was counted as whole."]
