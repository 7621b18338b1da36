"""The whole reference as a page, and one topic as a dialog."""

from django.http import Http404, HttpRequest, HttpResponse

from campaigns.models import Member
from campaigns.pages.base import Context, page, show
from reference.services.figures import figures_for
from reference.services.topics import topics_for


@page()
def rules_page(request: HttpRequest, member: Member) -> HttpResponse:
    topics, figures = topics_for(member).values(), figures_for(member.campaign)
    return show(request, member, "reference/page.html", topics=topics, **figures)


def rule_dialog(request: HttpRequest, member: Member) -> Context:
    topic = topics_for(member).get(request.GET.get("topic", ""))
    if topic is None:
        raise Http404("This table has no such rule.")
    return {"topic": topic} | figures_for(member.campaign)
