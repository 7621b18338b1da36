"""Uploading a campaign's file."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from rest_framework.exceptions import ValidationError

from accounts.services.signing_in import signed_in
from campaigns.engine.problems import problem_of
from campaigns.pages.base import signed_in_view
from exports.services.restoring import import_campaign
from rules.refusal import BadInput


@signed_in_view
def import_page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "exports/import_campaign.html")
    try:
        member = import_campaign(signed_in(request), request.FILES.dict())
    except (BadInput, ValidationError) as error:
        problem = problem_of(error)
        # A fault inside the file is told by its place there.
        told = (
            problem.on_a_page() if "file" in problem.extras.get("fields", ()) else problem.as_json()
        )
        return render(request, "exports/import_campaign.html", told, status=problem.status)
    return redirect("roster", member.campaign_id)
