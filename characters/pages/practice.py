"""A newcomer's practice roll, by this table's rules. Nothing is written."""

from django.http import HttpRequest, HttpResponse

from campaigns.fields import Choice, StrictSerializer
from campaigns.models import Member
from campaigns.pages.base import page, show
from rules import resources, supply
from rules.dice import Dice
from rules.resources import ResourceDie


class PracticeQuery(StrictSerializer):
    die = Choice(ResourceDie, required=False)


@page()
def practice_roll(request: HttpRequest, member: Member) -> HttpResponse:
    """Use the die that is named. With none, begin again."""
    query = PracticeQuery(data=request.GET.dict())
    query.is_valid(raise_exception=True)
    before, house, dice = query.validated_data.get("die"), member.campaign.house, Dice()
    if before is None:
        after = None
    elif house.supply:
        after = supply.die_for(supply.use_boxes(supply.boxes_for(before), dice))
    else:
        after = resources.use(before, dice, house)
    face = dice.rolls[0].face if dice.rolls else None
    return show(request, member, "characters/practice.html", before=before, left=after, face=face)
