"""What machines ask of the site: its health, and its manifest."""

from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static

from legwork.hosting.full_disk import DISK_FULL, is_disk_full


def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError as error:
        reason = DISK_FULL if is_disk_full(error) else "The database cannot be reached."
        return HttpResponse(f"{reason}\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"icons/{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    colours = dict.fromkeys(("background_color", "theme_color"), "#16130f")
    app = {
        "name": "Legwork",
        "short_name": "Legwork",
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
    }
    return JsonResponse(app | colours | {"icons": icons}, content_type="application/manifest+json")
