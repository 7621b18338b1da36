"""Every way that a request can go wrong, in the one shape that pages and the API both show."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import PermissionDenied, RequestDataTooBig, SuspiciousOperation
from django.http import Http404
from rest_framework.exceptions import APIException, ValidationError

from campaigns.fields import TooLarge
from campaigns.limits import LARGEST_REQUEST
from campaigns.models.party import WhichParty
from rules.refusal import BadInput, Refusal, RollNeeded

MOST_FAULTS_TOLD = 5
PLAINER = {
    "This field is required.": "Fill this in.",
    "This field may not be blank.": "Fill this in.",
    "This list may not be empty.": "Choose at least one.",
    "No file was submitted.": "Choose a file.",
    "The submitted file is empty.": "The file is empty.",
}


class Conflict(Refusal):
    """Someone else saved a long text first."""

    code = "conflict"

    def __init__(self, current: str) -> None:
        super().__init__("Someone else changed this text while you were writing.")
        self.current = current


class Preview(Refusal):
    """An action was asked only what it would do. Raising this takes back what it did."""

    code = "preview"

    def __init__(self, message: str, changes: list[str]) -> None:
        super().__init__(message)
        self.changes = changes


@dataclass(frozen=True)
class Problem:
    status: int
    code: str
    message: str
    extras: dict[str, Any] = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        return {"code": self.code, "message": self.message, **self.extras}

    def on_a_page(self) -> dict[str, Any]:
        """A page shows each fault beside its input, under that input's own label."""
        faults = {
            name: PLAINER.get(fault, fault) for name, fault in self.extras.get("fields", {}).items()
        }
        return self.as_json() | {
            "message": " ".join(faults.values()) or self.message,
            "fields": faults,
        }


EXPECTED = (Refusal, APIException, Http404, PermissionDenied, SuspiciousOperation)


def problem_of(error: Exception) -> Problem:
    """Describe one of the EXPECTED errors."""
    match error:
        case RollNeeded(sides=sides, reason=reason):
            return Problem(409, error.code, str(error), {"sides": sides, "reason": reason})
        case WhichParty(jobs=jobs):
            return Problem(409, error.code, str(error), {"jobs": jobs})
        case Conflict(current=current):
            return Problem(409, error.code, str(error), {"current": current})
        case Preview(changes=changes):
            return Problem(409, error.code, str(error), {"changes": changes})
        case TooLarge():
            return Problem(413, error.code, str(error))
        case RequestDataTooBig():
            return problem_of(TooLarge(LARGEST_REQUEST))
        case BadInput(field=name) if name:
            return Problem(400, error.code, str(error), {"fields": {name: str(error)}})
        case Refusal():
            return Problem(400 if isinstance(error, BadInput) else 409, error.code, str(error))
        case ValidationError():
            faults = dict(list(faults_in(error.detail))[:MOST_FAULTS_TOLD])
            message = " ".join(told(name, fault) for name, fault in faults.items())
            return Problem(400, BadInput.code, message, {"fields": faults})
        case APIException():
            return Problem(error.status_code, error.default_code, str(error.detail))
        case Http404():
            return Problem(404, "not_found", str(error) or "There is nothing here.")
        case PermissionDenied():
            return Problem(403, "forbidden", str(error))
    return Problem(400, BadInput.code, "The request is too large, or could not be read.")


def faults_in(detail: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """Flatten DRF's nested errors to pairs such as ("scores.str", "Too high.")."""
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from faults_in(inner, path if name == "non_field_errors" else (*path, str(name)))
    elif isinstance(detail, list):
        for index, inner in enumerate(detail):
            yield from faults_in(inner, path if isinstance(inner, str) else (*path, str(index)))
    else:
        yield ".".join(path), str(detail)


def told(name: str, fault: str) -> str:
    return f"{name}: {fault}" if name else fault
