"""Projects at home, which turn loot, money and time into something."""

from dataclasses import asdict, replace
from typing import Any

from django.core.exceptions import PermissionDenied

from campaigns.engine.action import Action
from campaigns.fields import Choice, Money, Name, Number, RowId, StrictSerializer
from campaigns.limits import LONGEST_LINE, LONGEST_LIST
from campaigns.models.journal import depends_on
from characters.fields import list_of
from characters.models import Character, Entry, Item, Project
from characters.models.catalogue import Catalogue
from characters.serializers import CharacterSerializer
from characters.services import ledger, receiving
from characters.services.loot import Loot
from characters.services.projects import Delivery
from rules.dice import Dice
from rules.money import MOST_COPPER, format_money
from rules.projects import MOST_JOBS_SAT_OUT, READY_PROJECTS, Recipe, Yield
from rules.refusal import BadInput, Refusal
from rules.words import counted, listed, match_key, sentences

RECIPES = {each.name: each for each in READY_PROJECTS}


class Thing(StrictSerializer):
    item = RowId(Item.visible_to, help_text="On the sheet, or in the stash.")
    quantity = Number(1, default=1, help_text="Pieces or boxes. A die goes whole.")


class YieldFields(StrictSerializer):
    item = Name(required=False, allow_blank=True)
    quantity = Number(1, required=False, help_text="Pieces of it, boxes, or steps of its die.")
    copper = Money(required=False)
    note = Name(LONGEST_LINE, required=False, allow_blank=True, help_text="For the sheet’s notes.")


class ProjectAction(Action):
    reply = CharacterSerializer

    def refuse_unless_at_home(self, character: Character) -> None:
        character.refuse_if_dead()
        if character.on_job:
            self.refuse_unless_overridden(f"Projects are for home, and {character} is on a job.")

    def collect(self, project: Project) -> str:
        delivery = Delivery(project, Catalogue(self.campaign))
        if delivery.obstacle:
            raise Refusal(delivery.obstacle)
        return delivery.make()


class StartProject(ProjectAction):
    """Start a project, and pay for it: a ready-made one, or your own. It may take no time."""

    route = "POST characters/{character}/projects"
    creates = True

    ready = Choice(RECIPES, required=False, help_text="In place of the four fields below.")
    name = Name(required=False)
    cost = Money(required=False)
    jobs = Number(0, MOST_JOBS_SAT_OUT, required=False, help_text="How many must be sat out.")
    gives = YieldFields(required=False)
    things = list_of(Thing(), LONGEST_LIST)

    def perform(self, dice: Dice, character: Character, **terms: Any) -> str:
        things = terms.pop("things", [])
        recipe = self.recipe_of(terms)
        self.refuse_what_cannot_be(character, recipe, things)
        if recipe.sells:
            recipe = replace(recipe, gives=Yield(copper=worth_of(things)))
        paid = [self.use_up(character, each["item"], each["quantity"]) for each in things]
        ledger.book(character, Entry.PROJECT, recipe.name, -recipe.cost)
        paid += [format_money(recipe.cost)] if recipe.cost else []
        project = character.projects.create(
            name=recipe.name, jobs=recipe.jobs, **asdict(recipe.gives)
        )
        said = f"{character} starts {project}{f', with {listed(paid)}' if paid else ''}."
        if project.is_done:
            return sentences(said, self.collect(project))
        return f"{said} It gives {recipe.gives}, after {counted(recipe.jobs, 'job')} sat out."

    def recipe_of(self, terms: dict[str, Any]) -> Recipe:
        if ready := terms.pop("ready", None):
            if terms:
                raise BadInput("A ready-made project has its own terms.", field=next(iter(terms)))
            return RECIPES[ready]
        if "name" not in terms:
            raise BadInput("Name the project, or choose a ready-made one.", field="name")
        gives = Yield(**terms.pop("gives", {}))
        if not gives:
            raise BadInput("Say what it gives: an item, money or a note.", field="gives.item")
        if gives.item:
            Loot(gives.item).check(Catalogue(self.campaign))
        self.event.by_hand = True
        return Recipe(about="", gives=gives, **terms)

    def refuse_what_cannot_be(
        self, character: Character, recipe: Recipe, things: list[dict[str, Any]]
    ) -> None:
        self.refuse_unless_at_home(character)
        if recipe.jobs and not self.house.job_cycle:
            raise Refusal("This table plays without jobs, so there are none to sit out.")
        if recipe.takes and not things:
            raise BadInput(f"That takes {recipe.takes}. Choose what goes into it.", field="things")
        if len({each["item"] for each in things}) < len(things):
            raise BadInput("Name each thing once, with how many of it.", field="things")
        for item in (each["item"] for each in things if recipe.takes):
            if item.ware.key == match_key(recipe.gives.item):
                raise BadInput(f"{item} is what it makes. Choose something else.", field="things")
        depends_on(character, "project")
        if any(each.name == recipe.name for each in Project.on(character)):
            self.refuse_unless_overridden(f"{character} is at work on {recipe.name} already.")

    def use_up(self, character: Character, item: Item, pieces: int) -> str:
        if item.character not in (None, character):
            raise PermissionDenied(f"{item.whose} is neither {character}’s nor in the stash.")
        if not item.amount or pieces > item.pieces:
            raise Refusal(f"{item.whose}: that is more than there is ({item.state}).")
        goods = item.goods(pieces)
        receiving.lose(item, pieces)
        return goods


def worth_of(things: list[dict[str, Any]]) -> int:
    if any(each["item"].quantity is None for each in things):
        raise Refusal("Dice, boxes and improvised gear cannot be sold.")
    worth = sum(each["item"].sale_price(2 * each["quantity"]) for each in things)
    if not worth:
        raise Refusal("That has no price, so no collector wants it.")
    return min(worth, MOST_COPPER)


class FinishProject(ProjectAction):
    """Take the yield of a project that had to wait for room. A DM can cut its time short."""

    route = "POST projects/{project}/finish"

    def perform(self, dice: Dice, project: Project) -> str:
        self.subject = project.character
        self.refuse_unless_at_home(project.character)
        if not project.is_done:
            left = counted(project.jobs - project.jobs_done, "more job")
            self.refuse_unless_overridden(f"{project} takes {left} sat out.")
        return self.collect(project)


class AbandonProject(Action):
    """Give a project up. What went into it is lost."""

    route = "DELETE projects/{project}"

    def perform(self, dice: Dice, project: Project) -> str:
        project.delete()
        return f"{project.character} gives up {project}."
