"""Reading a request's body."""

from typing import IO, Any

from rest_framework import exceptions
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser, JSONParser
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request

from campaigns.fields import refuse_depth

DEEPEST_JSON = 20


class ShallowJSONParser(JSONParser):
    def parse(self, stream: IO[Any], *args: Any, **kwargs: Any) -> Any:
        try:
            values = super().parse(stream, *args, **kwargs)
            refuse_depth(values, DEEPEST_JSON)
        except RecursionError:
            raise exceptions.ParseError("The JSON is nested too deeply.") from None
        if not isinstance(values, dict):
            raise exceptions.ParseError('Send a JSON object, such as {"name": "Ilo"}.')
        return values


class Negotiation(DefaultContentNegotiation):
    def select_parser(self, request: Request, parsers: Any) -> BaseParser:
        if parser := super().select_parser(request, parsers):
            return parser
        cure = f"Send this with `Content-Type: {parsers[0].media_type}`."
        raise exceptions.UnsupportedMediaType(request.content_type, cure)

    def select_renderer(self, request: Request, *_: Any, **__: Any) -> tuple[JSONRenderer, str]:
        """A client of the stream or of a download accepts no JSON, yet its errors are JSON."""
        return JSONRenderer(), JSONRenderer.media_type
