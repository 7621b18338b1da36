"""Showing what an import read, and what it guessed or left out."""

from django.http import HttpRequest, HttpResponse

from campaigns.models import Member
from campaigns.pages.base import page, show
from characters.models import Character
from characters.pages.sheet import Sheet
from rules.abilities import Ability, Skill, Training
from rules.money import format_money


def figures(character: Character) -> dict[str, str]:
    trained = [(skill, character.training(skill)) for skill in Skill]
    pools = (f"{pool.left} of {pool.total}d{pool.sides}" for pool in character.pools)
    background = [character.background, "a forager" if character.forager else ""]
    return {
        "Class and level": character.calling,
        "Background": ", ".join(filter(None, background)),
        "Scores": ", ".join(f"{each.upper()}\xa0{character.scores[each]}" for each in Ability),
        "HP and Hit Dice": f"{character.hp} / {character.hp_max} HP, {' + '.join(pools)}",
        "AC, from what is worn": str(character.ac),
        "Saving throws": ", ".join(Ability(each).label for each in character.saves),
        "Skills": ", ".join(
            skill.label + ("" if training is Training.PROFICIENT else f" ({training})")
            for skill, training in trained
            if training is not Training.NONE
        ),
        "Tools and weapons": ", ".join([*character.tools, *character.weapons]),
        "Purse": format_money(character.copper),
    }


@page()
def review_page(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    sheet = Sheet(character)
    return show(
        request,
        member,
        "characters/review.html",
        parts=["review"],
        character=character,
        rows=sheet.resources() + sheet.gear(),
        figures=figures(character),
        mine=character.playable_by(member),
    )
