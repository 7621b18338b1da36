"""What the API says of a campaign, and whether it still says so."""

import csv
import io
import json

# Their wording is not promised, so it is enough that they still say something.
SENTENCES = {
    *("summary", "detail", "secret", "message", "reason", "memo", "rolls", "found"),
    *("advice", "markdown", "obstacles", "stake", "warnings"),
}


def answer(caller, path):
    response = caller.send("GET", path)
    text = response.content.decode("utf-8-sig").replace(caller.server.url, "")
    is_csv = response.headers["Content-Type"].startswith("text/csv")
    body = list(csv.DictReader(io.StringIO(text))) if is_csv else json.loads(text)
    return {"status": response.status_code, "body": body}


def losses(then, now, where="", field=""):
    """Yield each place where a value has changed or gone. A new field is no loss."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            if name in now:
                yield from losses(value, now[name], f"{where}.{name}", name)
            else:
                yield f"{where}.{name} is gone"
    elif isinstance(then, list) and isinstance(now, list):
        if len(then) == len(now):
            for number, (was, entry) in enumerate(zip(then, now, strict=True)):
                yield from losses(was, entry, f"{where}.{number}", field)
        else:
            yield f"{where} had {len(then)} entries, and has {len(now)}"
    elif field in SENTENCES and says_something(then) and says_something(now):
        return
    elif then != now or isinstance(then, bool) != isinstance(now, bool):
        yield f"{where} was {then!r}, and is {now!r}"


def says_something(value):
    return isinstance(value, str) and value != ""
