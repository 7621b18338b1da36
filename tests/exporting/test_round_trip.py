"""What a played campaign holds is all still there after an export and an import."""

import json
import re
from dataclasses import fields

from django.apps import apps

from campaigns.models import Event, GameRow, Member
from campaigns.models.journal import values_of
from characters.records.sheet import WareRecord
from rules.wares import Ware
from tests.cast import Table
from tests.exporting import stories
from tests.exporting.files import import_campaign

ID = re.compile(r"[0-9a-f]{8}-[0-9a-f-]{27}")
CARRIED = [m for m in apps.get_models() if issubclass(m, GameRow | Event)]
# A model's new field goes into the file and into a story, or else here with its reason.
LEFT_BEHIND = {
    "created": "it only gives the order",
    "character.owner_id": "accounts stay on their server",
    "character.import_warnings": "they are about another file",
    "combatant.owed": "it names a weapon, for the moment between a hit and its damage",
    "job.dm_id": "accounts stay on their server",
    "storyline.author_id": "accounts stay on their server",
    "event.actor_id": "accounts stay on their server",
    "event.number": "it only gives the order",
    "event.differences": "they name rows by ids, which an import makes anew",
    "event.wide": "it is for the live stream",
    **dict.fromkeys(
        (
            "event.scopes",
            "event.changed",
            "event.relied_on",
            "event.changes",
            "event.changes_schema",
        ),
        "it is for undo",
    ),
    **dict.fromkeys(("event.retry_key", "event.request_digest", "event.subject"), "for retries"),
}


def carried_fields(model):
    for field in model._meta.concrete_fields:
        name = f"{model._meta.model_name}.{field.attname}"
        if name not in LEFT_BEHIND and field.attname not in LEFT_BEHIND:
            yield name, field


def rows_of(person):
    member = Member.objects.get(user=person.user, campaign=person.campaign_id)
    return {model: list(model.visible_to(member)) for model in CARRIED}


def without_ids(rows):
    """Return each table as sorted text. An id is told by the name of the row that has it."""
    names = {str(row.id): vars(row).get("name", "") for each in rows.values() for row in each}
    names |= {str(job.id): job.title for job in rows[apps.get_model("jobs.Job")]}

    def text(model, row):
        values = values_of(row)
        whole = json.dumps({name: values[field.attname] for name, field in carried_fields(model)})
        named = ID.sub(lambda found: json.dumps(names.get(found[0], ""))[1:-1], whole)
        return json.dumps(json.loads(named), sort_keys=True)

    return {model: sorted(text(model, row) for row in each) for model, each in rows.items()}


def test_every_field_of_every_model_survives_an_export_and_an_import(table):
    untouched = {name for model in CARRIED for name, _ in carried_fields(model)}
    tables = table, Table("supply", "2"), Table(suffix="3")
    for at, play in zip(
        tables, (stories.on_the_road, stories.scavenging, stories.at_a_club), strict=True
    ):
        play(at)
        exported = at.dm.send("GET", "export").content
        new_dm = import_campaign(at.outsider, exported)
        after, expected = rows_of(new_dm), without_ids(rows_of(at.dm))
        for model, rows in without_ids(after).items():
            assert rows == expected[model]
        assert new_dm.send("GET", "export").content == exported
        untouched -= {
            name
            for model, rows in after.items()
            for name, field in carried_fields(model)
            if any(getattr(row, field.attname) != field.get_default() for row in rows)
        }
    assert untouched == set()


def test_every_figure_of_a_ware_is_in_the_file():
    assert set(WareRecord().fields) == {field.name for field in fields(Ware)}
