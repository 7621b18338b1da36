"""Describing operations to OpenAPI."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework import serializers

from campaigns.api.base import BearerToken, ErrorSerializer
from campaigns.serializers import EventSerializer, ReplySerializer

F = TypeVar("F", bound=Callable[..., Any])
ERROR = OpenApiResponse(
    ErrorSerializer,
    "Nothing has changed. 400: bad input. 401: no valid token. 403: not yours to do. "
    "404: not there, or not yours to see. 409: the rules refuse, or a roll is needed. "
    "413: too large. 415: the wrong content type. 429: too many requests. "
    "507: the server's disk is full.",
)
ACTING_MEMBER = OpenApiParameter(
    "Acting-Member",
    location=OpenApiParameter.HEADER,
    description="With a DM's token: the id or chat account of the member to act and see as.",
)
IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    location=OpenApiParameter.HEADER,
    description="Any text. The same request with the same key is applied once.",
)


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerToken
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class GoneSerializer(ReplySerializer):
    id = serializers.UUIDField()


def described(name: str, tag: str, replies: dict[Any, Any], **options: Any) -> Callable[[F], F]:
    return extend_schema(
        operation_id=name,
        summary=name.replace("-", " ").capitalize(),
        tags=[tag],
        responses=replies | {"4XX": ERROR},
        **options,
    )


def stem(shown: type) -> str:
    return shown.__name__.removesuffix("Serializer")


@cache
def with_event(shown: type) -> type:
    return type(f"{stem(shown)}Reply", (shown,), {"event": EventSerializer()})


@cache
def page_of(shown: type) -> type:
    fields = {
        "count": serializers.IntegerField(),
        "next": serializers.CharField(allow_null=True),
        "previous": serializers.CharField(allow_null=True),
        "results": shown(many=True),
    }
    return type(f"{stem(shown)}List", (serializers.Serializer,), fields)
