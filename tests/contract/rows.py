"""The database read in plain SQL, as a witness that owes nothing to the journal."""

import re
from uuid import UUID

from django.apps import apps
from django.db import connection

from campaigns.models import Event
from tests.contract.steps import as_json

ROOMS = ("campaigns", "characters", "fights", "jobs")
MODELS = [model for model in apps.get_models() if model._meta.app_label in ROOMS]
LOG = Event._meta.label_lower

RANDOM = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}|\b[0-9a-f]{24}\b|whsec_\S+=")
SHORT_CODE = re.compile(r'"code": ?"[A-Z2-9]{6}"')
TIME = re.compile(r"\d{4}-\d\d-\d\d[ T][\d:.]+")


def snapshot():
    """Return every row of every campaign, by its model and id."""
    rows = {}
    with connection.cursor() as cursor:
        for model in MODELS:
            columns = "id, undone_by" if model is Event else "*"
            cursor.execute(f"SELECT {columns} FROM {model._meta.db_table}")
            names = [column[0] for column in cursor.description]
            for values in cursor.fetchall():
                row = dict(zip(names, values, strict=True))
                row_id = row["id"] if isinstance(row["id"], int) else as_id(row["id"])
                rows[model._meta.label_lower, str(row_id)] = row
    return rows


def difference(before, after):
    """Return "made", "deleted" or the new values, for each row that differs."""
    changed = dict.fromkeys(before.keys() - after.keys(), "deleted")
    for key, row in after.items():
        if key not in before:
            changed[key] = "made"
        elif row != before[key]:
            changed[key] = {
                name: value for name, value in row.items() if value != before[key][name]
            }
    return changed


def outside_the_log(rows):
    """A picture's bytes count with the log: they stay after an undo, unnamed."""
    return {key: row for key, row in rows.items() if key[0] not in (LOG, "jobs.picture")}


def on_closed_sheets(rows, today, member_id):
    """Return the ids of the rows that were on a sheet which, today, is another's and alive."""
    closed = {
        row_id
        for (model, row_id), row in (rows | today).items()
        if model == "characters.character"
        and not (row["dead"] or as_id(row["owner_id"]) == str(member_id))
    }
    return closed | {
        row_id
        for (model, row_id), row in rows.items()
        if model.startswith("characters.") and as_id(row.get("character_id")) in closed
    }


def as_id(value):
    return value and str(UUID(str(value)))


def outcome(before, after):
    """Return what happened, less the new ids and times in which two like plays must differ."""
    known = {row_id.replace("-", "") for _, row_id in before}
    event = Event.objects.values(*SAID).last()
    event["rolls"] = [roll | {"typed": None} for roll in event["rolls"]]
    lines = [as_json(event)]
    for (model, row_id), change in difference(before, after).items():
        made = {**after[model, row_id], "id": None} if change == "made" else None
        lines.append(as_json([model, made] if made else [model, row_id, change]))

    def steady(found):
        return found[0] if found[0].replace("-", "") in known else "new"

    return sorted(
        TIME.sub("now", RANDOM.sub(steady, SHORT_CODE.sub("code", line))) for line in lines
    )


UNSTEADY = ("number", "changes", "changed", "relied_on", "scopes", "retry_key", "request_digest")
UNSTEADY += ("differences",)
SAID = [field.attname for field in Event._meta.concrete_fields if field.name not in UNSTEADY]
