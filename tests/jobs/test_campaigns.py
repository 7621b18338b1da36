"""Whole campaigns, played at random by a DM and a player, and then undone."""

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from campaigns.actions.undo import Undo
from characters.actions import health
from characters.models import Character
from fights.actions import fight
from jobs.actions import clients, encounters, homecoming, planning, road, scavenging
from rules.refusal import Refusal
from tests.cast import real
from tests.jobs.travel import arrange, id_of

SECRET = "MARKER"
STATE = ("", "characters", "jobs", "clients", "home", "ledger")
TERMS = {"legs": st.integers(1, 3), "pay": st.integers(0, 999), "with_tam": st.booleans()}
d8 = st.integers(1, 8)


class Evenings(RuleBasedStateMachine):
    """It keeps its own account of where the job is, from the rules, to hold the server to."""

    def __init__(self, table, wren, tam, start):
        super().__init__()
        self.dm, self.ann, self.wren, self.tam, self.start = table.dm, table.ann, wren, tam, start
        self.savepoint, self.events = transaction.savepoint(), []
        self.hp, self.hit_dice = 30, 4

    def act(self, person, action, target=None, *, legal=True, **values):
        if not legal:
            with pytest.raises(Refusal):
                arrange(person, action, target, **values)
            return None
        played = arrange(person, action, target, **values)
        self.events.append(f"events/{played.event.id}")
        return played.subject

    def players_view(self):
        return [self.ann.get(path) for path in (self.job, "events?order=newest&limit=3")]

    def arrive(self, job, phase, leg):
        self.phase, self.leg, self.fighting = phase, leg, False
        assert (job.phase, job.leg, job.interlude_leg) == (phase, leg, self.rested)

    @initialize(**TERMS)
    def set_out(self, legs, pay, with_tam):
        client = self.act(self.dm, clients.AddClient, name="The Guild", dm_notes=SECRET)
        terms = {"leg_count": legs, "pay": pay, "client": str(client.id), "dm_notes": SECRET}
        job = self.act(self.dm, planning.PlanJob, title="Out", **terms)
        self.job, self.rested, self.searches = f"jobs/{job.id}", None, legs + 1 + 2
        self.legs = [f"encounters/{leg.id}" for leg in job.encounters.all()]
        party = [id_of(self.wren), *[id_of(self.tam)] * with_tam]
        self.arrive(self.act(self.dm, road.Depart, self.job, party=party), "road", 0)

    @rule(face=d8)
    def prepare_in_secret(self, face):
        before, leg = self.players_view(), self.legs[face % len(self.legs)]
        self.act(self.dm, encounters.EditEncounter, leg, result=face, prompt=SECRET, notes=SECRET)
        self.act(self.dm, encounters.AddComplication, self.job, result=face)
        self.act(self.dm, scavenging.AddPrize, self.job, check="survival", dc=21, item=SECRET)
        assert self.players_view() == before

    @rule(stops=st.integers(1, 3), face=d8)
    def advance_and_try_to_scavenge(self, stops, face):
        phases = [*["road"] * len(self.legs), "site", "scavenging"]
        for _ in range(stops):
            legal = self.leg < len(phases)
            if job := self.act(self.dm, road.Advance, self.job, legal=legal, from_leg=self.leg):
                self.arrive(job, phases[self.leg], self.leg + 1)
        legal = self.phase == "scavenging" and not self.fighting and self.searches > 0
        search = {"checks": {"survival": 1}, "rolls": real((20, face))}
        self.act(self.ann, scavenging.Scavenge, self.wren, legal=legal, **search)
        self.searches -= legal

    @rule(face=d8)
    def try_to_rest(self, face):
        legal = not (self.rested or self.fighting) and self.leg < len(self.legs)
        if job := self.act(self.ann, road.Interlude, self.job, legal=legal):
            self.rested = self.leg + 1
            self.arrive(job, "road", self.rested)
        legal = self.leg == self.rested and self.hit_dice > 0
        self.act(self.ann, health.SpendHitDice, self.wren, legal=legal, rolls=real((8, face)))
        self.hp, self.hit_dice = min(30, self.hp + face * legal), self.hit_dice - legal

    @rule(damage=st.integers(1, 12))
    def fight(self, damage):
        legal = not self.fighting and self.leg != self.rested
        self.act(self.dm, fight.StartFight, legal=legal)
        self.act(self.ann, health.Damage, self.wren, amount=damage)
        self.hp, self.fighting = max(0, self.hp - damage), self.fighting or legal

    @precondition(lambda self: self.leg)
    @rule(outcome=st.sampled_from(["completed", "failed", "abandoned"]), **TERMS)
    def come_home_and_set_out_again(self, outcome, **terms):
        job = self.act(self.dm, homecoming.Finish, self.job, outcome=outcome)
        self.arrive(job, "ended", self.leg)
        self.hp, self.hit_dice = 30, min(4, self.hit_dice + 2)
        self.set_out(**terms)

    @invariant()
    def there_is_no_second_interlude(self):
        if self.rested:
            self.act(self.dm, road.Interlude, self.job, legal=False)

    @invariant()
    def there_is_no_long_rest_on_the_road(self):
        self.act(self.ann, health.Rest, self.wren, legal=False, length="long")
        sheet = Character.objects.get(id=id_of(self.wren))
        assert (sheet.hp, sheet.hit_dice_left) == (self.hp, self.hit_dice)

    def teardown(self):
        try:
            assert SECRET not in str([self.ann.all(path) for path in ("jobs", "clients", "events")])
            for event in reversed(self.events):
                arrange(self.dm, Undo, event)
            assert [self.dm.get(path) for path in STATE] == self.start
        finally:
            transaction.savepoint_rollback(self.savepoint)


@pytest.mark.thorough
def test_no_campaign_breaks_the_cycle_or_leaks_and_each_undoes_to_its_start(table, wren, tam):
    start = [table.dm.get(path) for path in STATE]
    run_state_machine_as_test(
        lambda: Evenings(table, wren, tam, start),
        settings=settings(
            derandomize=True,
            database=None,
            deadline=None,
            max_examples=5,
            stateful_step_count=12,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
