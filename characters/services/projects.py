"""Giving a project its time, and taking its yield."""

from campaigns.limits import LONGEST_NOTES, MOST_ITEMS
from campaigns.models.journal import depends_on
from characters.models import Character, Entry, Item, Project
from characters.models.catalogue import Catalogue
from characters.services import ledger, loot, receiving
from rules import resources
from rules.money import MOST_COPPER, format_money
from rules.words import listed


class Delivery:
    """What a project's yield would come to, on its character's sheet as that is now."""

    def __init__(self, project: Project, catalogue: Catalogue) -> None:
        self.project, self.character = project, project.character
        self.row: Item | None = None
        if project.item:
            theirs = self.character.items.all()
            ware = loot.Loot(project.item).ware_in(catalogue)
            own = loot.own_rows(theirs, project.item, catalogue)
            self.row = own[0] if own else receiving.row_for(self.character, ware)

    def amount_of(self, row: Item) -> int:
        if not row.die:
            return min(receiving.most_of(row), row.amount + self.project.quantity)
        return loot.raised(row, self.project.quantity, resources.step_up).rank

    @property
    def obstacle(self) -> str:
        """Nothing that was paid for is lost: with no room, the yield waits."""
        project, character, row = self.project, self.character, self.row
        if row and self.amount_of(row) == row.amount:
            return f"{character} has no room for more {row}."
        if row and row._state.adding and character.items.count() >= MOST_ITEMS:
            return f"{character}’s sheet has no room for another item."
        if character.copper + project.copper > MOST_COPPER:
            return f"{character}’s purse is full."
        if project.note and len(self.notes) > LONGEST_NOTES:
            return f"{character}’s notes are full."
        return ""

    @property
    def notes(self) -> str:
        return f"{self.character.notes}\n\n{self.project.note}".strip()

    def make(self) -> str:
        project, character, gains = self.project, self.character, []
        if row := self.row:
            receiving.fill(row, self.amount_of(row), loot=True)
            gains.append(
                f"{row} (now {row.state})" if row.runs_out else row.goods(project.quantity)
            )
        if project.copper:
            ledger.book(character, Entry.PROJECT, project.name, project.copper)
            gains.append(format_money(project.copper))
        if project.note:
            character.change(notes=self.notes)
            gains.append("a note on their sheet")
        project.delete()
        return f"{character} finishes {project}, and gains {listed(gains)}."


def advance(characters: list[Character]) -> list[str]:
    """Give the projects of those who sat a job out that job's time."""
    for each in characters:
        depends_on(each, "project")
    waiting = [each for each in Project.on(*characters) if not each.is_done]
    if not waiting:
        return []
    catalogue = Catalogue(characters[0].campaign)
    return [give_time_to(each, catalogue) for each in waiting]


def give_time_to(project: Project, catalogue: Catalogue) -> str:
    project.change(jobs_done=project.jobs_done + 1)
    whose = f"{project.character}’s {project}"
    if not project.is_done:
        return f"{whose} reaches {project.jobs_done} of {project.jobs}."
    delivery = Delivery(project, catalogue)
    if delivery.obstacle:
        return f"{whose} is done, and waits at home. {delivery.obstacle}"
    return delivery.make()
