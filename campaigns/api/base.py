"""What every API view shares: tokens, rate limits and the shape of errors."""

from typing import Any, cast
from uuid import UUID

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponseBase
from rest_framework import exceptions, serializers
from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from accounts.services.rate_limits import count_request
from campaigns.api.lists import ListQuery, named, page
from campaigns.api.parsing import Negotiation, ShallowJSONParser
from campaigns.engine.access import NO_SUCH_CAMPAIGN, find_member
from campaigns.engine.problems import EXPECTED, problem_of
from campaigns.engine.reads import Bulky
from campaigns.fields import StrictSerializer
from campaigns.models import Member, Token
from campaigns.services.downloads import json_pieces, spooled_response


class BearerToken(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Token]:
        scheme, _, text = request.headers.get("Authorization", "").strip().partition(" ")
        token = Token.with_text(text.strip())
        if token is None or scheme.lower() != "bearer":
            count_request(f"api {request.META.get('REMOTE_ADDR')}", settings.API_RATE)
            raise exceptions.NotAuthenticated("Send a valid token: `Authorization: Bearer TOKEN`.")
        count_request(f"api {token.user_id}", settings.API_RATE)
        return token.user, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="Stable, for programs.")
    message = serializers.CharField(help_text="A sentence for a person.")

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {
            "fields": serializers.DictField(
                child=serializers.CharField(), required=False, help_text="With `invalid`."
            ),
            "sides": serializers.IntegerField(required=False, help_text="With `roll_needed`."),
            "reason": serializers.CharField(required=False, help_text="With `roll_needed`."),
            "current": serializers.CharField(required=False, help_text="With `conflict`."),
            "jobs": serializers.ListField(
                child=serializers.DictField(child=serializers.CharField()),
                required=False,
                help_text="With `which_party`: the `id` and `title` of each job under way.",
            ),
            "changes": serializers.ListField(
                child=serializers.CharField(), required=False, help_text="With `preview`."
            ),
        }


def error_response(error: Exception, context: dict[str, Any]) -> Response | None:
    if not isinstance(error, EXPECTED):
        return None
    problem = problem_of(error)
    headers = {"WWW-Authenticate": "auth_header", "Retry-After": "wait"}
    present = {
        name: str(getattr(error, key)) for name, key in headers.items() if hasattr(error, key)
    }
    return Response(problem.as_json(), problem.status, headers=present)


class TokenView(APIView):
    authentication_classes = [BearerToken]
    parser_classes = [ShallowJSONParser]
    content_negotiation_class = Negotiation
    list_query: type[StrictSerializer] = ListQuery

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if request.method not in SAFE_METHODS and request.query_params:
            raise exceptions.ValidationError("Send fields in the body, not in the address.")

    @property
    def token(self) -> Token:
        return cast(Token, self.request.auth)

    def check_permissions(self, request: Request) -> None:
        if self.token.read_only and request.method not in SAFE_METHODS:
            raise PermissionDenied("This token is read-only.")

    def refuse_campaign_token(self) -> None:
        if self.token.campaign_id:
            raise PermissionDenied("This token is for one campaign only.")

    def find_seat(self, campaign_id: UUID) -> Member:
        """Return the token's member, or the one whom a DM's token names in `Acting-Member`."""
        if self.token.campaign_id not in (None, campaign_id):
            raise Http404(NO_SUCH_CAMPAIGN)
        sender = find_member(self.token.user, campaign_id)
        asked = self.request.headers.get("Acting-Member", "").strip()
        if not asked:
            return sender
        if not sender.is_dm:
            raise PermissionDenied("Only a DM's token may send Acting-Member.")
        for member in Member.visible_to(sender):
            in_utf8 = member.external_id.encode().decode("latin-1").strip()  # as Django reads it
            if asked.lower() == str(member.id) or asked in (member.external_id, in_utf8):
                member.sent_by = sender
                return member
        raise Http404("Acting-Member is neither the id nor the chat account of a member.")

    def query(self, fields: type[StrictSerializer]) -> dict[str, Any]:
        form = fields(data=self.request.query_params.dict())
        form.is_valid(raise_exception=True)
        return dict(form.validated_data)

    def paged(
        self,
        rows: Any,
        shown: Any,
        name_field: str = "name",
        bulky: Bulky | None = None,
        **context: Any,
    ) -> HttpResponseBase:
        asked = self.query(self.list_query)
        if "name" in asked:
            rows = named(rows, name_field, asked["name"])
        limit, offset = asked["limit"], asked["offset"]
        if bulky and "limit" not in self.request.query_params:
            limit = bulky.how_many_fit(rows[offset : offset + limit]) or limit
        found = page(self.request, rows, limit, offset)
        show = shown(context=context | {"request": self.request}).to_representation
        if not bulky:
            return Response(found | {"results": list(map(show, found["results"]))})
        found["results"] = map(show, bulky.one_by_one(found["results"]))
        return spooled_response(json_pieces(found.items()), "application/json")
