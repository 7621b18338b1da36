"""Projects at home: what they take, what they give, and a few that are ready-made."""

from dataclasses import dataclass

from rules.goods import GP
from rules.money import format_money
from rules.words import counted, dotted, listed

MOST_JOBS_SAT_OUT = 100


@dataclass(frozen=True)
class Yield:
    """An item that runs out rises by `quantity` steps or boxes. Any other comes as that many."""

    item: str = ""
    quantity: int = 1
    copper: int = 0
    note: str = ""

    def __bool__(self) -> bool:
        return bool(self.item or self.copper or self.note)

    def __str__(self) -> str:
        goods = f"{self.item} ×{self.quantity}" if self.item and self.quantity > 1 else self.item
        parts = [goods, self.copper and format_money(self.copper), self.note and "a note"]
        return listed(filter(None, parts))


@dataclass(frozen=True)
class Recipe:
    name: str
    about: str
    jobs: int = 0
    cost: int = 0
    gives: Yield = Yield()
    takes: str = ""  # a kind of thing that it needs, in words
    sells: bool = False  # it gives what its things are worth

    @property
    def terms(self) -> str:
        time = f"{counted(self.jobs, 'job')} sat out" if self.jobs else "at once"
        return dotted(self.takes, self.cost and format_money(self.cost), time)


READY_PROJECTS = (
    Recipe(
        "Brew a healing potion",
        "One more potion, at half the shop’s price.",
        jobs=1,
        cost=25 * GP,
        gives=Yield("Potion of healing"),
    ),
    Recipe(
        "Distil a venom",
        "Basic poison, from something that bit you.",
        jobs=1,
        cost=10 * GP,
        gives=Yield("Basic poison"),
        takes="a fang, a sting or a foul plant",
    ),
    Recipe(
        "Cure a hide",
        "Studded leather armour, with a story to it.",
        jobs=2,
        cost=10 * GP,
        gives=Yield("Studded leather armour"),
        takes="a hide or some scales",
    ),
    Recipe(
        "Stock the larder",
        "Two steps of rations, by tonight.",
        gives=Yield("Rations", 2),
        takes="game, or anything else edible",
    ),
    Recipe(
        "Find a collector",
        "Its full price, where the shop gives half.",
        jobs=1,
        takes="something worth selling",
        sells=True,
    ),
    Recipe("Work a trade", "An honest 10 gp.", jobs=1, gives=Yield(copper=10 * GP)),
    Recipe(
        "Chase a rumour",
        "One true answer from the DM, about a job on offer.",
        jobs=1,
        cost=5 * GP,
        gives=Yield(note="A rumour run down: ask the DM one question about a job on offer."),
    ),
)
