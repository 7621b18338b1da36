"""The least that a write can cost on this stack, served beside the real routes."""

from django.contrib.auth.decorators import login_required
from django.db import connection, models, transaction
from django.http import HttpRequest, HttpResponse
from django.template import engines
from django.urls import path

from legwork import urls

LINE = engines["django"].from_string("<p>{{ user }}: {{ line.text }}</p>")


class Counter(models.Model):
    taps = models.IntegerField(default=0)

    class Meta:
        app_label = "bench"


class Line(models.Model):
    text = models.TextField()

    class Meta:
        app_label = "bench"


def lay_the_floor() -> None:
    with connection.schema_editor() as editor:
        editor.create_model(Counter)
        editor.create_model(Line)
    Counter().save()


@login_required
def floor(request: HttpRequest) -> HttpResponse:
    with transaction.atomic():
        counter = Counter._default_manager.select_for_update().get()
        counter.taps += 1
        counter.save()
        line = Line(text=f"Tap {counter.taps}.")
        line.save()
    return HttpResponse(LINE.render({"user": request.user, "line": line}))


urlpatterns = [path("floor", floor), *urls.urlpatterns]
