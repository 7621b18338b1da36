"""The AC that D&D Beyond shows, as formulas and bonuses. A file holds no finished figure."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from campaigns.limits import LONGEST_LIST, MOST_ITEMS
from characters.importers.dndbeyond.bonuses import LARGEST_BONUS, fits
from characters.importers.dndbeyond.inventory import Piece
from characters.importers.dndbeyond.kinds import own_figures, plain_kind
from characters.importers.dndbeyond.modifiers import Modifier, Modifiers
from characters.importers.dndbeyond.origins import Origin
from characters.importers.dndbeyond.overrides import BY_HAND
from characters.importers.dndbeyond.scores import Figures, ability_in
from characters.importers.dndbeyond.typed import Box, Typed, figure
from characters.importers.notes import Notes, quoted
from rules import bonuses as to
from rules.abilities import Ability
from rules.armour_class import NO_ARMOUR, BaseFormula, armour_class, by_armour, unarmoured_defence
from rules.bonuses import Bonus
from rules.classes import ClassLevel
from rules.combat import MOST_DEX_IN_MEDIUM_ARMOUR, UNARMOURED_AC
from rules.wares import Armour, Kind, Ware

UNARMOURED = "unarmored-armor-class"
MOST_DEX = "ac-max-dex-modifier"


class Defence:
    """All that bears on AC but for the plain bonuses, which are read with the others."""

    def __init__(
        self,
        pieces: Sequence[Piece],
        classes: Sequence[ClassLevel],
        modifiers: Modifiers,
        figures: Figures,
        typed: Typed,
        notes: Notes,
    ) -> None:
        self.modifiers, self.figures, self.typed, self.notes = modifiers, figures, typed, notes
        self.equipped = [piece for piece in pieces[:MOST_ITEMS] if piece.equipped]
        worn = [(piece.name, self.as_worn(piece)) for piece in self.equipped if piece.is_armour]
        self.armours = [each for each in worn if each[1].kind is Kind.ARMOUR]
        self.shields = [each for each in worn if each[1].kind is Kind.SHIELD]
        self.from_class = unarmoured_defence(classes)
        self.typed_ac = self.typed_figure(Box.AC)

        in_file = [each for each in self.read_formulas() if self.is_an_ac(each.name, each.base)]
        self.formulas = [each for each in in_file if not self.comes_with_the_class(each)]
        self.formulas = self.formulas[: LONGEST_LIST - 1]
        boxes = (Box.AC_MAGIC_BONUS, Box.AC_OTHER_BONUS)
        by_hand = Bonus(BY_HAND, to.AC, sum(figure(typed.find(box)) for box in boxes))
        self.bonuses = [by_hand, *self.dual_wielding()]
        if (base := self.typed_figure(Box.BASE_AC)) is not None:
            self.set_base(base)
        else:
            self.bonuses += self.more_dex_in_medium_armour()
        if self.typed_ac is None and base is None:
            self.note_stricter_rules(in_file)

    def as_worn(self, piece: Piece) -> Ware:
        bonus = sum(self.figures.worth(each) for each in piece.working if each.trait == "ac_bonus")
        return replace(own_figures(piece, plain_kind(piece)), ac_bonus=bonus)

    def is_an_ac(self, name: str, ac: int) -> bool:
        return fits(name, ac if ac > 0 else LARGEST_BONUS + 1, self.notes)

    def typed_figure(self, box: Box) -> int | None:
        field = self.typed.find(box)
        return None if field.blank or not self.is_an_ac(BY_HAND, figure(field)) else figure(field)

    def base_with(self, formulas: Sequence[BaseFormula]) -> int:
        """Return the AC as the character is dressed, before any shield or bonus."""
        bare_shields = [(name, replace(ware, ac=0, ac_bonus=0)) for name, ware in self.shields]
        worn = self.armours + bare_shields
        return armour_class(worn, self.figures.by_name, [*self.from_class, *formulas]).total

    def by_origin(self, kind: str, *subtypes: str) -> dict[Origin, list[Modifier]]:
        grouped = defaultdict(list)
        for modifier in self.modifiers.find(kind, *subtypes):
            grouped[modifier.origin].append(modifier)
        return grouped

    def read_formulas(self) -> Iterator[BaseFormula]:
        """One feature's modifiers make one formula between them."""
        without_dex = self.by_origin("ignore", "unarmored-dex-ac-bonus")
        not_in_armour = self.by_origin("ignore", "unarmored-while-armored")
        limits = self.by_origin("set", MOST_DEX, "ac-max-dex-unarmored-modifier")
        most_dex = {origin: max(each.amount for each in found) for origin, found in limits.items()}
        for modifier in self.modifiers.find("set", UNARMOURED):
            origin = modifier.origin
            base, adds = UNARMOURED_AC + self.figures.worth(modifier), []
            if origin not in without_dex:
                if origin in most_dex and most_dex[origin] <= self.figures.modifier(Ability.DEX):
                    base += most_dex[origin]
                else:
                    adds.append(Ability.DEX)
            ability = ability_in(modifier.field["statId"])
            if ability and ability not in adds and self.figures.modifier(ability) >= 0:
                base -= self.figures.modifier(ability)
                adds.append(ability)
            yield BaseFormula(
                origin.name, base, tuple(adds), with_armour=origin not in not_in_armour
            )
        for least in self.modifiers.find("set", "minimum-base-armor"):
            yield BaseFormula(least.origin.name, self.figures.worth(least), with_armour=True)

    def comes_with_the_class(self, formula: BaseFormula) -> bool:
        usual = (NO_ARMOUR, *self.from_class)
        return any((formula.base, formula.adds) == (each.base, each.adds) for each in usual)

    def set_base(self, typed: int) -> None:
        """It stands in for armour and DEX, even if it is lower. A formula's own part still adds."""
        added = [self.figures.worth(each) for each in self.modifiers.find("set", UNARMOURED)]
        base, otherwise = typed + max([0, *added]), self.base_with(self.formulas)
        if base < otherwise:
            self.bonuses.append(Bonus("Base set by hand", to.AC, base - otherwise))
        elif self.is_an_ac(BY_HAND, base):
            self.formulas.append(BaseFormula(BY_HAND, base, with_armour=True))

    def more_dex_in_medium_armour(self) -> Iterator[Bonus]:
        limits = self.modifiers.find("set", MOST_DEX, "ac-max-dex-armored-modifier")
        dex = self.figures.modifier(Ability.DEX)
        medium = [by_armour(*each, dex) for each in self.armours if each[1].armour is Armour.MEDIUM]
        if limits and medium:
            highest = max(limits, key=lambda limit: limit.amount)
            more = min(dex, highest.amount) - MOST_DEX_IN_MEDIUM_ARMOUR
            gain = max(each.total for each in medium) + more - self.base_with(self.formulas)
            yield Bonus(highest.origin.name, to.AC_IN_ARMOUR, max(0, gain))

    def dual_wielding(self) -> Iterator[Bonus]:
        """It needs a weapon marked for the off hand, another beside it, and no shield."""
        weapons = [piece.row for piece in self.equipped if piece.weapon]
        hands = {bool(self.typed.on_item(Box.OFF_HAND, row).value) for row in weapons}
        if len(hands) == 2 and not self.shields:
            for modifier in self.modifiers.find("bonus", "dual-wield-armor-class"):
                yield Bonus(modifier.origin.name, to.AC, self.figures.worth(modifier))

    def note_stricter_rules(self, in_file: Sequence[BaseFormula]) -> None:
        """D&D Beyond does not check all that the rules ask of being unarmoured."""
        lost = []
        if self.base_with(in_file) > self.base_with(self.formulas):
            lost += [each.name for each in in_file if self.comes_with_the_class(each)]
        if self.shields and not self.armours:
            lost += [each.origin.name for each in self.modifiers.find("bonus", UNARMOURED)]
        gear = "in armour" if self.armours else "with a shield"
        for name in lost:
            self.notes.warn(
                f"{quoted(name)} does not count {gear}, so AC is lower than on D&D Beyond."
            )
