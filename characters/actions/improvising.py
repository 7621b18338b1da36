from typing import Any, ClassVar

from campaigns.engine.lateness import Span
from campaigns.fields import Choice, Name, Number, Several
from characters.actions.d20 import D20Action, situated
from characters.fields import ProficiencyName
from characters.models import Character, Item
from characters.models.catalogue import Catalogue
from characters.serializers import CharacterSerializer
from characters.services import checks, inventory, receiving
from characters.services.improvising import Attempt, Sought, ammunition_of
from rules import improvising
from rules.abilities import Skill
from rules.dice import Dice
from rules.improvising import AmmunitionBuild, ArmourBuild, Build, ShieldBuild, WeaponBuild
from rules.refusal import BadInput, Refusal
from rules.wares import Armour, Group, Property
from rules.words import listed, match_key


class Improvise(D20Action):
    """With no build, this rolls a budget (open mode). With one, it spends the budget or rolls."""

    reply = CharacterSerializer
    sought: ClassVar[Sought]
    parts: ClassVar[tuple[str, ...]]
    span = Span.LEG

    name = Name(required=False, help_text="What it is: a table leg, a barrel lid.")
    skill = Choice(Skill, required=False, help_text="Outside a fight, in place of Perception.")
    tool = ProficiencyName(required=False, help_text="Outside a fight, in place of Perception.")

    def build_from(self, **parts: Any) -> Build:
        raise NotImplementedError

    def perform(self, dice: Dice, character: Character, name: str = "", **asked: Any) -> str:
        character.refuse_if_dead()
        attempt = Attempt(character, self.sought)
        build = self.declared_build(attempt, asked)
        item = self.item_for(character, build, name) if build else None
        self.refuse_without_room(character, item, build)
        if self.sought is Sought.AMMUNITION:
            refuse_at_its_best(item or self.ammunition(character, name))
        if build and attempt.budget is not None:
            self.refuse_unless_overridden(*attempt.out_of_place)
            if attempt.dc(build) > attempt.budget:
                self.refuse_unless_overridden(
                    f"That is DC {attempt.dc(build)}, and the total was {attempt.budget}."
                )
            found = True
        else:
            found = self.search(dice, attempt, build, **asked)
        if build and item and found:
            character.change(
                budgets={k: v for k, v in character.budgets.items() if k != attempt.counts_as}
            )
            return self.gain(character, item, build)
        if attempt.is_open:
            return f"{character} looks around, and has {attempt.budget} to improvise with."
        return f"{character} looks for {self.sought.wanted}, and finds nothing."

    def declared_build(self, attempt: Attempt, asked: dict[str, Any]) -> Build | None:
        parts = {name: asked.pop(name) for name in (*self.parts, "properties") if name in asked}
        if attempt.is_open and not any(parts.values()):
            return None
        if missing := [name for name in self.parts if name not in parts]:
            raise BadInput(f"Name the build: give its {listed(missing)}.")
        return self.build_from(**parts)

    def refuse_without_room(
        self, character: Character, item: Item | None, build: Build | None
    ) -> None:
        if item is None or item._state.adding:
            Item(campaign=self.campaign, character=character).refuse_without_room()
        if item and item.boxes is not None and isinstance(build, AmmunitionBuild):
            more_boxes = inventory.amount_from_die(item, build.die) - item.boxes
            self.refuse_unless_overridden(*inventory.past_supply_score(character, more_boxes))

    def search(
        self,
        dice: Dice,
        attempt: Attempt,
        build: Build | None,
        skill: Skill | None = None,
        tool: str = "",
        **situation: Any,
    ) -> bool:
        """Spend the try, and say whether its total covers the build."""
        character, total = attempt.character, attempt.sure_total
        if skill and tool:
            raise BadInput("Name a skill or a tool, not both.")
        self.refuse_unless_overridden(*attempt.obstacles)
        if character.in_fight and (tool or skill not in (None, Skill.PERCEPTION)):
            self.refuse_unless_overridden("In a fight, the check is Perception.")
        dc = attempt.dc(build) if build else None
        if total is None:
            check = (
                checks.tool_check(character, tool)
                if tool
                else checks.skill_check(character, skill or Skill.PERCEPTION)
            )
            result = situated(check, **situation).roll(dice)
            self.record(result, dc)
            total = result.total
        self.event.total, self.event.success = total, None if dc is None else total >= dc
        if character.in_fight or character.on_job:
            character.note_try(attempt.counts_as)
        if attempt.costs_a_point and character.retrieval_points:
            character.retrieval_spent += 1
        if attempt.is_open:
            character.budgets = character.budgets | {attempt.counts_as: total}
        character.save()
        return bool(self.event.success)

    def item_for(self, character: Character, build: Build, name: str) -> Item:
        """Return the row, not yet changed or saved, that a success would fill."""
        if isinstance(build, AmmunitionBuild):
            return self.ammunition(character, name)
        name = name or f"Improvised {self.sought}"
        item = Item(campaign=self.campaign, character=character, name=name, die=build.durability)
        item.improvised = item.equipped = True
        item.become(build.ware(f"Improvised {self.sought}"))
        return item

    def ammunition(self, character: Character, name: str) -> Item:
        """Return the row that is named or, with no name, the one that has run lowest."""
        for item in ammunition_of(character):
            if not name or match_key(item.name) == match_key(name):
                return item
        ware = Catalogue(self.campaign).require(name or "Arrows")
        if ware.group is not Group.AMMUNITION:
            raise BadInput(f"{ware.name} is not ammunition.", field="name")
        return receiving.row_for(character, ware)

    def gain(self, character: Character, item: Item, build: Build) -> str:
        self.event.notable = True
        if isinstance(build, AmmunitionBuild):
            receiving.fill(item, max(item.amount, inventory.amount_from_die(item, build.die)))
            return f"{character} gathers {item}: now {item.state}."
        return f"{character} improvises: {receiving.keep(item)} ({build})."


def refuse_at_its_best(ammunition: Item) -> None:
    best = improvising.AMMUNITION_DICE[-1]
    if ammunition.amount >= inventory.amount_from_die(ammunition, best):
        raise Refusal(f"{ammunition.whose}: {ammunition.state}, which improvising cannot better.")


def durability_field() -> Choice:
    return Choice(improvising.DURABILITIES, required=False, help_text="`last` is good for one hit.")


class ImproviseWeapon(Improvise):
    """Improvise a weapon. In open mode, no build rolls a budget, and then a build spends it."""

    route = "POST characters/{character}/improvise-weapon"
    sought = Sought.WEAPON
    parts = ("damage", "durability")

    damage = Choice(improvising.WEAPON_TABLE, required=False)
    durability = durability_field()
    properties = Several(Choice(Property), required=False)

    def build_from(self, **parts: Any) -> Build:
        return WeaponBuild(
            parts["damage"], parts["durability"], frozenset(parts.get("properties", ()))
        )


class ImproviseArmour(Improvise):
    """Improvise body armour, outside a fight. It is worn until it breaks."""

    route = "POST characters/{character}/improvise-armour"
    sought = Sought.ARMOUR
    parts = ("armour", "ac", "durability")

    armour = Choice(Armour, required=False)
    ac = Number(0, 30, required=False)
    durability = durability_field()

    def build_from(self, **parts: Any) -> Build:
        return ArmourBuild(**parts)


class ImproviseShield(Improvise):
    """Improvise a shield."""

    route = "POST characters/{character}/improvise-shield"
    sought = Sought.SHIELD
    parts = ("durability",)

    durability = durability_field()

    def build_from(self, **parts: Any) -> Build:
        return ShieldBuild(**parts)


class ImproviseAmmunition(Improvise):
    """Gather ammunition in a fight. The better of the old and the new die is kept."""

    route = "POST characters/{character}/improvise-ammunition"
    sought = Sought.AMMUNITION
    parts = ("die",)

    name = Name(required=False, help_text="Left out, the ammunition that has run lowest.")
    die = Choice(improvising.AMMUNITION_DICE, required=False)

    def build_from(self, **parts: Any) -> Build:
        return AmmunitionBuild(**parts)
