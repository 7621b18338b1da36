"""Showing what an import read, and what it guessed or left out."""

from django.http import HttpRequest, HttpResponse

from campaigns.models import Member
from campaigns.pages.base import page, show
from characters.models import Character
from characters.pages.sheet import Sheet
from characters.services.review import figures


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
