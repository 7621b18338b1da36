from dataclasses import asdict, replace

from rules.house import GENEROUS, PERCENT_RANGES, PRESETS, SUPPLY, HouseRules

AS_IN_GENEROUS = {
    "inventory": "dice",
    "last_use": True,
    "restock": "full",
    "retrieval_checks": True,
    "retrieval_gain": "best",
    "retrieval_once_per_rest": False,
    "retrieval_points": True,
    "crafting_points": True,
    "point_gain": "full",
    "points_cost_gold": False,
    "point_price_percent": 100,
    "debt_interest_percent": 0,
    "improvise_mode": "open",
    "improvise_cost": "check",
    "capacity": False,
    "flashback": False,
    "job_cycle": True,
    "scavenging": True,
    "camp_actions": False,
    "day_per_leg": False,
    "advancement": "progressive",
    "edition": "2014",
    "hit_dice_regained": "half",
    "typed_rolls": True,
    "players_undo_rolls": True,
    "open_sheets": True,
    "open_table": False,
}


def ways_to_refill(house: HouseRules) -> list[bool]:
    return [house.has_retrieval_checks, house.has_retrieval_points, house.has_crafting_points]


def test_there_are_three_presets():
    assert list(PRESETS) == ["generous", "harsh", "supply"]


def test_the_generous_preset_is_the_default():
    assert asdict(PRESETS["generous"]) == asdict(HouseRules()) == AS_IN_GENEROUS


def test_the_harsh_preset_gives_a_step_at_a_time_and_charges_for_it():
    assert asdict(PRESETS["harsh"]) == AS_IN_GENEROUS | {
        "restock": "step",
        "retrieval_gain": "step",
        "retrieval_once_per_rest": True,
        "point_gain": "step",
        "points_cost_gold": True,
        "debt_interest_percent": 10,
        "improvise_mode": "declared",
        "improvise_cost": "both",
        "players_undo_rolls": False,
    }


def test_the_supply_preset_brings_capacity_and_the_flashback():
    changes = {"inventory": "supply", "capacity": True, "flashback": True}
    assert asdict(PRESETS["supply"]) == AS_IN_GENEROUS | changes


def test_the_percentages_have_their_ranges():
    assert PERCENT_RANGES["point_price_percent"] == (100, 1000)
    assert PERCENT_RANGES["debt_interest_percent"] == (0, 100)


def test_points_and_retrieval_checks_belong_to_resource_dice():
    assert ways_to_refill(GENEROUS) == [True, True, True]
    assert ways_to_refill(SUPPLY) == [False, False, False]


def test_each_way_to_refill_has_its_own_switch():
    assert ways_to_refill(HouseRules(retrieval_checks=False)) == [False, True, True]
    assert ways_to_refill(HouseRules(retrieval_points=False)) == [True, False, True]
    assert ways_to_refill(HouseRules(crafting_points=False)) == [True, True, False]


def test_the_dm_grants_levels_by_choice_or_where_there_are_no_jobs_to_count():
    ways = ("xp", "dm", "linear", "progressive")
    for job_cycle, granted in ((True, ["dm"]), (False, ["dm", "linear", "progressive"])):
        houses = [HouseRules(advancement=way, job_cycle=job_cycle) for way in ways]
        assert [house.advancement for house in houses if house.dm_grants_levels] == granted


def test_the_flashback_needs_its_switch_supply_and_jobs():
    assert SUPPLY.has_flashback
    assert not replace(SUPPLY, flashback=False).has_flashback
    assert not replace(SUPPLY, inventory="dice").has_flashback
    assert not replace(SUPPLY, job_cycle=False).has_flashback
