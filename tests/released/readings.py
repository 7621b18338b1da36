"""Choosing what to ask a release: each of its ways to read a campaign."""

import re

PREFIX = "/api/v1/campaigns/{campaign}"
LEFT_OUT = {
    "events/stream",  # it never ends
    "last-time",  # it goes by the calendar
    "characters/{character}/builds",  # a long table of the rules, and not of the campaign
    "chronicle.md",  # its wording is not promised, and `chronicle` has its values
    "jobs/{job}/calendar.ics",  # likewise, with the job
    "pictures/{picture}",  # the export holds them
}
QUERIES = {"catalogue": "?name=eel", "events": "?limit=1000"}  # the campaign's own entry; the log
LISTED = ["carrier", "character", "client", "event", "job", "member"]


def ids_by_kind(dm):
    rows = {kind: dm.all(f"{kind}s") for kind in LISTED}
    for kind in ("item", "tracker", "effect", "power"):
        rows[kind] = [row for character in rows["character"] for row in character[f"{kind}s"]]
    rows["encounter"] = [row for job in rows["job"] for row in job["encounters"]]
    rows["combatant"] = dm.get("fight")["combatants"]
    rows["creature"], rows["receiver"] = dm.all("monsters"), dm.all("webhooks")
    ids = {kind: [row["id"] for row in each] for kind, each in rows.items()}
    # Their lists show these rows whole, so one of each is enough.
    return ids | {kind: ids[kind][:1] for kind in ("character", "event", "item", "member")}


def paths_to_read(dm, schema):
    ids = ids_by_kind(dm)
    for route, methods in schema["paths"].items():
        path = route.removeprefix(PREFIX).lstrip("/")
        if not route.startswith(PREFIX) or "get" not in methods or path in LEFT_OUT:
            continue
        if found := re.search(r"\{(\w+)\}", path):
            yield from (path.replace(found[0], each) for each in ids[found[1]])
        else:
            yield path + QUERIES.get(path, "")
    yield "/campaigns"
