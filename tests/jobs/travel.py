"""Short ways to get a job to where a test begins. Rows are named by their paths in the API."""

import json
from uuid import UUID

from campaigns.engine.play import Move, play
from characters.actions.sheets import CreateCharacter
from jobs.actions.planning import OfferJob, PlanJob
from jobs.actions.road import Advance, Depart


def id_of(path):
    return path.rpartition("/")[2]


def arrange(person, action, path=None, **values):
    """Play an action without the cost of a request and its reply."""
    target = {path.partition("s/")[0]: UUID(id_of(path))} if path else {}
    return play(Move(action, person.user, UUID(person.campaign_id), target, values))


def character(person, name, **sheet):
    return f"characters/{arrange(person, CreateCharacter, name=name, **sheet).subject.id}"


def plan(table, title="The Drowned Mill", leg_count=3, **terms):
    job = arrange(table.dm, PlanJob, title=title, leg_count=leg_count, **terms).subject
    return f"jobs/{job.id}"


def offer(table, **terms):
    job = plan(table, **terms)
    arrange(table.dm, OfferJob, job)
    return job


def set_out(table, *party, **terms):
    job = plan(table, **terms)
    arrange(table.dm, Depart, job, party=[id_of(each) for each in party])
    return job


def travel(table, job, stops=1):
    for _ in range(stops):
        arrange(table.dm, Advance, job)


def advance(table, job, **values):
    return table.dm.post(f"{job}/advance", **values)


def finish(table, job, outcome="completed", **parts):
    return table.dm.post(f"{job}/finish", outcome=outcome, **parts)


def legs_of(table, job):
    return [f"encounters/{each['id']}" for each in table.dm.get(job)["encounters"]]


def tracker(person, sheet, name, refresh, maximum=3, value=0, **more):
    values = {"name": name, "refresh": refresh, "maximum": maximum, "value": value, **more}
    return f"trackers/{person.post(f'{sheet}/trackers', **values)['id']}"


def names(rows):
    return [row["name"] for row in rows]


def dice_left(sheet):
    return sum(pool["left"] for pool in sheet["hit_dice"])


def with_dice_left(left, total=4):
    return [{"sides": 8, "total": total, "left": left}]


def view_of(person):
    """Return, as text, all that a member can read of jobs."""
    seen = {path: person.all(path) for path in ("jobs", "clients", "events", "characters")}
    for job in seen["jobs"]:
        for part in ("recap", "findings"):
            seen[f"{job['id']} {part}"] = person.get(f"jobs/{job['id']}/{part}")
    return json.dumps(seen, ensure_ascii=False)
