"""The character sheet, a tab at a time."""

from functools import cached_property
from typing import NamedTuple

from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse

from campaigns.engine.parties import choose_party
from campaigns.models import Fight, Member
from campaigns.pages.base import page, show
from campaigns.services.addresses import address_of
from campaigns.services.recent import Recent
from characters.models import Carrier, Character, Effect, Item, Power, Tracker
from characters.services import checks, classes, inventory, shopping
from characters.templatetags.item_rows import ItemRow, item_rows
from rules import advancement, combat
from rules.abilities import Ability, Skill, Training
from rules.armour_class import ArmourClass
from rules.capacity import Load
from rules.checks import Check
from rules.conditions import exhaustion_reminder
from rules.days import iron_ration_warning
from rules.money import format_money
from rules.powers import PowerKind
from rules.words import counted, dotted, sentences

TABS = {
    "": ("Resources", "resources"),
    "gear": ("Gear", "sword"),
    "checks": ("Checks", "checks"),
    "job": ("Job", "job"),
    "more": ("More", "more"),
}
FIGHT_TAB = "characters/tabs/fight.html"  # it takes the first tab's place
LINES_OF_LOG = 6


class Sheet:
    """What the templates show of a character, each part worked out only if it is asked for."""

    every_ability, every_skill = tuple(Ability), tuple(Skill)

    def __init__(self, character: Character) -> None:
        self.character, self.house = character, character.house
        self.turn: object = None  # `fights` keeps its view of the fight here

    @cached_property
    def fight(self) -> Fight | None:
        """Return the fight with turns that they are in."""
        return Fight.under_way_in(self.character.party) if self.character.in_fight else None

    @cached_property
    def items(self) -> list[Item]:
        items = Item.raw_by("character_id", [self.character.id])
        for item in items:
            item.character = self.character
        prefetch_related_objects([item for item in items if item.carrier_id], "carrier")
        return items

    @cached_property
    def ac(self) -> ArmourClass:
        return self.character.ac_in(self.items)

    @cached_property
    def figures(self) -> checks.Figures:
        return checks.Figures(self.character, self.items)

    def subtitle(self) -> str:
        character, ac = self.character, self.ac.total
        parts = [
            character.calling,
            f"AC {ac}" if ac != combat.UNARMOURED_AC else "",
            format_money(character.copper) if character.copper else "",
            f"owes {format_money(character.debt)}" if character.debt else "",
        ]
        return dotted(*parts)

    def resources(self) -> list[ItemRow]:
        return item_rows(self.character, [item for item in self.items if item.runs_out])

    def gear(self) -> list[ItemRow]:
        kept = [item for item in self.items if not item.runs_out]
        return item_rows(self.character, sorted(kept, key=lambda item: not item.ware.damage))

    @cached_property
    def effects(self) -> list[Effect]:
        return Effect.on(self.character)

    @cached_property
    def trackers(self) -> list[Tracker]:
        return Tracker.on(self.character)

    def own_trackers(self) -> list[Tracker]:
        return [each for each in self.trackers if not each.is_a_power]

    @cached_property
    def powers(self) -> list[Power]:
        return Power.on(self.character)

    def attacks(self) -> list[Power]:
        return [each for each in self.powers if each.kind is not PowerKind.EXTRA]

    def extras(self) -> list[Power]:
        return [each for each in self.powers if each.kind is PowerKind.EXTRA]

    def shaken(self) -> Effect | None:
        """Return the spell for which a concentration save is due."""
        return next((each for each in self.effects if each.saves_due), None)

    def offer(self) -> str:
        """Say what following their classes would bring to a sheet that has none."""
        offered = classes.on_offer(self.character)
        return classes.describe(classes.due_to(self.character, offered)) if offered else ""

    @cached_property
    def carriers(self) -> list[Carrier]:
        return list(self.character.carriers.prefetch_related("items"))

    @cached_property
    def load(self) -> Load:
        return self.character.load_with(self.items, self.character.copper)

    @property
    def boxes(self) -> int:
        return self.character.boxes_in(self.items)

    @cached_property
    def work(self) -> Item | None:
        """Return what their next rest goes to."""
        item_id = self.character.working_on
        return self.character.campaign.items.filter(id=item_id).first() if item_id else None

    def can_shop(self) -> bool:
        return not shopping.shop_is_shut(self.character)

    def player(self) -> str:
        return f"played by {self.character.player}" if self.character.player else ""

    def refills(self) -> str:
        """Each Retrieval or Crafting point refills a die once."""
        left = self.character.retrieval_points + self.character.crafting_points
        return f"{counted(left, 'refill')} left" if left else ""

    def troubles(self) -> list[str]:
        character, said = self.character, inventory.burdens(self.character, self.items)
        if character.exhaustion:
            reminder = exhaustion_reminder(character.exhaustion, self.house.edition)
            said.append(sentences(f"Exhaustion {character.exhaustion}.", reminder))
        if character.days_hungry:
            said.append(f"{counted(character.days_hungry, 'day')} without food.")
        return [*said, *filter(None, [iron_ration_warning(character.days_on_iron)])]

    @cached_property
    def usual_kit(self) -> shopping.Basket | None:
        short = any(item.amount < item.usual and item.runs_out for item in self.items)
        if not short or shopping.shop_is_shut(self.character):
            return None
        basket = shopping.usual_kit(self.character, held=self.items)
        return basket if basket.lines else None

    def abilities(self) -> list[tuple[Ability, int, int, int]]:
        scores, figures = self.character.scores, self.figures
        return [(each, scores[each], figures.ability(each), figures.save(each)) for each in Ability]

    def skills(self) -> list[tuple[Skill, int, str]]:
        marks = {
            Training.NONE: "",
            Training.HALF: "half",
            Training.PROFICIENT: "proficient",
            Training.EXPERT: "expert",
        }
        figures = self.figures
        return [(each, figures.skill(each), marks[figures.training(each)]) for each in Skill]

    def tools(self) -> list[tuple[str, int]]:
        return [(tool, self.figures.tool(tool)) for tool in self.character.tools]

    def standing_reasons(self) -> str:
        return checks.as_they_are(self.character, Check("", 0), "check").reasons

    def progress(self) -> str:
        character = self.character
        if character.level == advancement.HIGHEST_LEVEL or self.house.dm_grants_levels:
            return ""
        if self.house.advancement == "xp":
            next_at = advancement.XP_FOR_LEVEL[character.level]
            return f"{character.xp:,} of {next_at:,} XP for the next level"
        needed = advancement.jobs_for_next_level(character.level, self.house)
        return f"{character.job_credit} of {counted(needed, 'job')} for the next level"


class Tab(NamedTuple):
    name: str
    label: str
    icon: str
    address: str
    template: str
    follows: object


def tab_of(character: Character, name: str, *, in_turns: bool) -> Tab:
    if in_turns and not name:
        return Tab("", "Fight", "fight", character.get_absolute_url(), FIGHT_TAB, character.id)
    return Tab(
        name,
        *TABS[name],
        address_of(f"sheet-{name}" if name else "sheet", character.campaign_id, character.id),
        f"characters/tabs/{name or 'resources'}.html",
        "anything" if name == "job" else character.id,
    )


@page()
def sheet_page(
    request: HttpRequest, member: Member, character: Character, tab: str = ""
) -> HttpResponse:
    names = [name for name in TABS if name != "job" or character.house.job_cycle]
    character.campaign = member.campaign
    choose_party(member, None, [character])
    sheet, playing = Sheet(character), character.playable_by(member) and not character.dead
    in_turns = playing and sheet.fight is not None
    return show(
        request,
        member,
        "characters/sheet.html",
        parts=["name", "vitals", "turn", "tabs", "tab", "recent", "spares"],
        character=character,
        sheet=sheet,
        mine=character.playable_by(member),
        playing=playing,
        whose=character.scope,
        tabs=[tab_of(character, name, in_turns=in_turns) for name in names],
        tab=tab_of(character, tab, in_turns=in_turns),
        recent=Recent(member, LINES_OF_LOG, character.last_job_id),
    )
