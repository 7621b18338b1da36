"""Each house rule in a line, and when it has any bearing on play."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rules import odds, resources
from rules.house import HouseRules
from rules.resources import ResourceDie


@dataclass(frozen=True)
class Switch:
    section: str
    title: str
    line: str
    choices: dict[str, str] = field(default_factory=dict)  # empty for on/off, and for a percentage
    applies: Callable[[HouseRules], bool] = lambda house: True

    def setting(self, value: object) -> str:
        if isinstance(value, bool):
            return "On" if value else "Off"
        return self.choices.get(str(value), f"{value}%")

    def told(self, value: object) -> str:
        return f"{self.title} {self.setting(value).lower()}"


def with_dice(house: HouseRules) -> bool:
    return not house.supply


def with_jobs(house: HouseRules) -> bool:
    return house.job_cycle


def with_gold_cost(house: HouseRules) -> bool:
    return house.has_retrieval_points and house.points_cost_gold


SECTIONS = "Inventory", "Getting more", "Improvising", "Jobs", "The table"
GEAR, MORE, IMPROVISING, JOBS, TABLE = SECTIONS
FULL_OR_STEP = {"full": "To d20", "step": "One step"}

SWITCHES = {
    "inventory": Switch(
        GEAR,
        "Inventory",
        "Each resource is a die that shrinks, or five boxes.",
        {"dice": "Resource dice", "supply": "Supply"},
    ),
    "last_use": Switch(
        GEAR, "Last use", "A resource die or durability die that fails at d4 leaves one more use."
    ),
    "capacity": Switch(GEAR, "Capacity", "A load above the Strength score gives disadvantage."),
    "flashback": Switch(
        GEAR,
        "Flashback item",
        "Trade 3 Supply score for one object named on the job.",
        applies=lambda house: house.supply and house.job_cycle,
    ),
    "restock": Switch(
        MORE,
        "Restocking",
        "What one purchase does. Mixed is one step for precious goods only.",
        FULL_OR_STEP | {"mixed": "Mixed"},
        with_dice,
    ),
    "retrieval_checks": Switch(
        MORE,
        "Retrieval checks",
        "With time and the right tool, a check can raise a die.",
        applies=with_dice,
    ),
    "retrieval_gain": Switch(
        MORE,
        "Retrieval gain",
        "The best die that the total meets, or only the next.",
        {"best": "Best die", "step": "One step"},
        lambda house: house.has_retrieval_checks,
    ),
    "retrieval_once_per_rest": Switch(
        MORE,
        "One try a rest",
        "Each resource gets one retrieval check between long rests.",
        applies=lambda house: house.has_retrieval_checks,
    ),
    "retrieval_points": Switch(
        MORE,
        "Retrieval points",
        "A Strength pool that restocks a resource at any time.",
        applies=with_dice,
    ),
    "crafting_points": Switch(
        MORE,
        "Crafting points",
        "An Intelligence pool that restocks with the right tool.",
        applies=with_dice,
    ),
    "point_gain": Switch(
        MORE,
        "Point gain",
        "What one point does to a die.",
        FULL_OR_STEP,
        lambda house: house.has_retrieval_points or house.has_crafting_points,
    ),
    "points_cost_gold": Switch(
        MORE,
        "Points cost gold",
        "A Retrieval point also charges the price, on credit if need be.",
        applies=lambda house: house.has_retrieval_points,
    ),
    "point_price_percent": Switch(
        MORE,
        "Point price",
        "What a point charges, as a share of the shop’s price.",
        applies=with_gold_cost,
    ),
    "debt_interest_percent": Switch(
        JOBS, "Interest", "How much a debt grows at each homecoming.", applies=with_jobs
    ),
    "improvise_mode": Switch(
        IMPROVISING,
        "Improvising",
        "Roll and then choose, or name the build and then roll.",
        {"open": "Open", "declared": "Declared"},
    ),
    "improvise_cost": Switch(
        IMPROVISING,
        "Cost of improvising",
        "A Perception check, a Retrieval point, or both.",
        {"check": "Check", "point": "Point", "both": "Both"},
        lambda house: house.has_retrieval_points,
    ),
    "job_cycle": Switch(
        JOBS, "Job cycle", "Play is jobs made of legs. Without it, rests are taken freely."
    ),
    "scavenging": Switch(
        JOBS,
        "Scavenging",
        "After the site, everyone has actions to search it with.",
        applies=with_jobs,
    ),
    "camp_actions": Switch(
        JOBS, "Camp actions", "Each character does one thing in the interlude.", applies=with_jobs
    ),
    "day_per_leg": Switch(
        JOBS, "A day each leg", "Every leg eats a day’s rations by itself.", applies=with_jobs
    ),
    "open_table": Switch(
        JOBS,
        "Open table",
        "Players sign up for offers, and several parties can be out at once.",
        applies=with_jobs,
    ),
    "advancement": Switch(
        TABLE,
        "Advancement",
        "Linear is a level a job; progressive slows as the levels rise.",
        {"xp": "XP", "dm": "DM’s word", "linear": "Linear", "progressive": "Progressive"},
    ),
    "edition": Switch(
        TABLE,
        "Edition",
        "Exhaustion gives disadvantage (2014), or −2 a level (2024).",
        {"2014": "2014", "2024": "2024"},
    ),
    "hit_dice_regained": Switch(
        TABLE,
        "Hit Dice regained",
        "At a long rest. Giving all back removes the attrition.",
        {"half": "Half", "all": "All"},
    ),
    "typed_rolls": Switch(
        TABLE, "Real dice", "Players may roll their own dice and tap in the faces."
    ),
    "players_undo_rolls": Switch(
        TABLE, "Players undo rolls", "Players may undo their own events that rolled dice."
    ),
    "open_sheets": Switch(
        TABLE, "Open sheets", "Players can read each other’s sheets. The log is public either way."
    ),
}

PRESET_LINES = {
    "generous": "Resource dice, quick to refill.",
    "harsh": "Resource dice that climb back a step at a time, with debt.",
    "supply": "Five boxes a resource, limited by wits and by weight.",
}


def what_a_purchase_buys(house: HouseRules) -> str:
    """Say how many uses one purchase of arrows gives, from none."""
    if house.supply:
        first, all_five = odds.uses_in_boxes(1).mean, odds.uses_in_boxes(5).mean
        return f"One box of arrows is about {first} scenes’ use, and five are about {all_five}."
    die = resources.after_purchase(ResourceDie.EMPTY, house, precious=False)
    turns = odds.uses_on_die(die, last_use=house.last_use).mean
    return f"One purchase of arrows is about {turns} turns’ use."
