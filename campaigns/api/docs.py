"""Serving the schema, and the page for browsing it."""

from functools import cache

from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer
from drf_spectacular.views import SpectacularSwaggerSplitView

# The one <style> element in drf-spectacular's page.
PAGE_STYLE = "'sha256-MMpT0iDxyjALd9PdfepImGX3DBfJPXZ4IlDWdPAgtn0='"


@cache
def schema_as_json() -> bytes:
    """It takes about a second to make, and anyone may ask for it."""
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return bytes(OpenApiJsonRenderer().render(schema, renderer_context={}))


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    return HttpResponse(schema_as_json(), "application/json")


docs = csp_update({"style-src": ["'self'", PAGE_STYLE]})(
    SpectacularSwaggerSplitView.as_view(url_name="schema", title="Legwork API")
)
