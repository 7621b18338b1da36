"""Sending files, and the kept ones of version 1."""

import json
from copy import copy
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from rest_framework.exceptions import ValidationError

from campaigns.engine.problems import problem_of
from exports.services.reading import read_campaign
from rules.refusal import BadInput

VERSION_1 = Path(__file__).parent / "version-1"


def kept(name):
    return json.loads((VERSION_1 / f"{name}.json").read_bytes())


def as_upload(document):
    content = document if isinstance(document, bytes) else json.dumps(document).encode()
    return SimpleUploadedFile("upload.json", content)


def upload(person, path, document, status=201, headers=None, **values):
    response = person.send_file(path, as_upload(document), values, headers)
    assert response.status_code == status, response.content.decode()
    return response.json()


def import_campaign(person, document):
    """Return the same person, as the DM of the new campaign."""
    new_dm = copy(person)
    new_dm.campaign_id = upload(person, "/campaigns/import", document)["id"]
    return new_dm


def changed(document, changes):
    """Set values by their paths, such as "jobs.0.title"."""
    for path, value in changes.items():
        *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
        place = document
        for key in parents:
            place = place[key]
        place[last] = value
    return document


def refusal_of(document):
    """Return why a campaign file is refused, or "" if it is not."""
    try:
        read_campaign(as_upload(document))
    except (BadInput, ValidationError) as error:
        return problem_of(error).message
    return ""


def holds(new, old):
    """Say whether all of the old is in the new. A later release may write more keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old if key != "version")
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old
