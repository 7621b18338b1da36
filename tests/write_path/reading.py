"""Small ways to look at a table."""


def id_in(path):
    return path.rpartition("/")[2]


def latest(person):
    return person.get("events?order=newest&limit=1")["results"][0]


def undo_of(reply):
    return f"events/{reply['event']['id']}/undo"


def press(person, action, form=None, key=""):
    """Post a form as a page does. `action` is such as "damage/ID"."""
    headers = {"HX-Request": "true", "Idempotency-Key": key}
    return person.browser().post(person.page(f"do/{action}"), form or {}, headers=headers)
