"""The ways to read a campaign. Like actions, each is declared once and listed in one place."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from rest_framework.serializers import BaseSerializer

from campaigns.engine.access import Who
from campaigns.fields import StrictSerializer

Load = Callable[..., Any]


@dataclass(frozen=True)
class Bulky:
    """How to page a list whose rows may each hold hundreds of others."""

    how_many_fit: Callable[[Any], int]  # of a usual page's rows, where no `limit` is given
    one_by_one: Callable[[Any], Iterator[Any]]


@dataclass(frozen=True)
class Read:
    """`load` takes the member, the path's rows and the query's values. Its docstring is the API's.

    With a `media_type` it is a download: it takes the request first, returns a response, and is
    offered to pages too.
    """

    path: str
    load: Load
    reply: type[BaseSerializer[Any]] | None = None
    many: bool = False
    query: type[StrictSerializer] | None = None
    who: Who = Who.ANYONE
    media_type: str = ""
    name_field: str = "name"  # what `?name=` filters a list by
    bulky: Bulky | None = None

    @property
    def slug(self) -> str:
        return self.load.__name__.replace("_", "-")


def read(
    path: str, reply: type[BaseSerializer[Any]] | None = None, **options: Any
) -> Callable[[Load], Read]:
    return lambda load: Read(path, load, reply, **options)
