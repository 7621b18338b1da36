"""Mistakes in an action, or in a change to a game row, that would otherwise pass in silence."""

import json
from pathlib import Path
from uuid import UUID

import pytest
from django.apps import apps

from campaigns.engine.action import Action
from campaigns.engine.play import Move, play
from campaigns.models import Event, GameRow
from campaigns.models.event import CHANGES_SCHEMA
from campaigns.models.journal import Unrecorded
from characters.models import Character, Tracker
from rules.refusal import Refusal
from tests.write_path.reading import id_in

PINNED = json.loads(Path(__file__).with_name("game_rows.json").read_text())
GAME_ROWS = [model for model in apps.get_models() if issubclass(model, GameRow)]


def play_on(table, ilo, deed):
    class Careless(Action):
        route = "POST characters/{character}/careless"

        def perform(self, dice, character):
            deed(dice, character)
            return "Done."

    play(Move(Careless, table.ann.user, UUID(table.id), {"character": UUID(id_in(ilo))}))


UNSEEN = {
    "update": lambda _, who: Character.objects.filter(id=who.id).update(xp=5),
    "update through a relation": lambda _, who: who.campaign.characters.update(xp=5),
    "bulk_update": lambda _, who: Character.objects.bulk_update([who], ["xp"]),
    "bulk_create": lambda _, who: Tracker.objects.bulk_create([Tracker(character=who)]),
    "only": lambda _, who: list(who.items.only("name")),
    "defer": lambda _, who: list(who.items.defer("notes")),
    "refresh_from_db": lambda _, who: who.refresh_from_db(),
}


@pytest.mark.parametrize("way", UNSEEN)
def test_an_action_cannot_go_behind_the_journals_back(table, ilo, way):
    with pytest.raises(Unrecorded, match=way.split()[0]):
        play_on(table, ilo, UNSEEN[way])


def test_a_refusal_after_the_server_has_rolled_fails_whatever_test_meets_it(table, ilo):
    def roll_and_refuse(dice, _):
        dice.roll(20, "luck")
        raise Refusal("Not after all.")

    with pytest.raises(AssertionError, match="refused after rolling"):
        play_on(table, ilo, roll_and_refuse)


def shape_of(model):
    return {field.attname: field.get_internal_type() for field in model._meta.concrete_fields}


def test_the_game_rows_have_the_shape_that_stored_events_can_be_undone_into():
    now = {model._meta.label_lower: shape_of(model) for model in GAME_ROWS}
    lost = [
        f"{model}.{name}"
        for model, fields in PINNED["rows"].items()
        for name, kind in fields.items()
        if now.get(model, {}).get(name) != kind
    ]
    if PINNED["CHANGES_SCHEMA"] == CHANGES_SCHEMA:
        assert not lost, "These are renamed, retyped or gone, so raise CHANGES_SCHEMA."
    assert {"CHANGES_SCHEMA": CHANGES_SCHEMA, "rows": now} == PINNED, (
        "Bring game_rows.json up to date. A field that is only added needs a default, and no raise."
    )


def test_an_event_from_before_a_field_was_added_can_still_be_undone(table, ilo):
    rope = table.ann.post(f"{ilo}/items", name="Rope")
    deleted = table.ann.delete(f"items/{rope['id']}")["event"]
    event = Event.objects.get(id=deleted["id"])
    del event.changes[0]["before"]["was_rations"]
    event.save()
    table.ann.post(f"events/{event.id}/undo")
    assert table.ann.get(f"items/{rope['id']}")["name"] == rope["name"]
