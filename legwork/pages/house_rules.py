"""The page of house rules, and its preview of a switch."""

from dataclasses import asdict
from itertools import groupby

from django.http import HttpRequest, HttpResponse

from campaigns.models import Member
from campaigns.pages.account import presets
from campaigns.pages.base import Context, page, show
from legwork.services.house_rules import SwitchQuery, preview_switch
from rules.house import PERCENT_RANGES, PRESETS
from rules.switches import SECTIONS, SWITCHES


@page()
def house_rules_page(request: HttpRequest, member: Member) -> HttpResponse:
    house = member.campaign.house
    values = asdict(house)
    shown = [
        {
            "key": key,
            "field": f"house_rules.{key}",
            "switch": switch,
            "value": values[key],
            "told": switch.setting(values[key]),
            "range": PERCENT_RANGES.get(key),
        }
        for section in SECTIONS
        for key, switch in SWITCHES.items()
        if switch.section == section and switch.applies(house)
    ]
    sections = [
        (name, list(alike))
        for name, alike in groupby(shown, key=lambda each: each["switch"].section)
    ]
    in_force = next((name for name, preset in PRESETS.items() if preset == house), "")
    context = {"sections": sections, "presets": presets(), "in_force": in_force}
    parts = ["switches", "presets"] if member.is_dm else ["switches"]
    return show(request, member, "legwork/house_rules.html", parts, **context)


def switch_dialog(request: HttpRequest, member: Member) -> Context:
    query = SwitchQuery(data=request.GET.dict())
    query.is_valid(raise_exception=True)
    preset = query.validated_data.get("preset", "")
    return preview_switch(member.campaign, preset) | {"preset": preset}
