"""However the connection comes and goes, a run of taps ends in the log that it makes online."""

import random

import pytest

from tests.browser.seats import LOST_REQUESTS, TAPS
from tests.remote import RemoteTable

TAPS_IN_A_RUN = 30
ROWS = ["Use: Arrows", "Use: Torches", "Spend one: Ki", "Spend one: Ki", "Gain one: Ki"]
MISHAPS = ["is_down", "loses_taps", "loses_replies", "is_slow", "works", "reload", "flicker"]
PAD_OR_DONE = f"""() => document.querySelector("#pad[open]:not([aria-busy])")
    || {TAPS}.every(tap => tap.refusal)"""


class Player:
    """Real dice make two runs alike: pads come in the order of the taps, and so do faces."""

    def __init__(self, seat, table, seed):
        self.seat, self.table, self.is_connected = seat, table, True
        self.choices, self.faces = random.Random(seed), random.Random(seed)
        wren = table.ann.post("characters", name="Wren", hp_max=40)
        for name in ("Arrows", "Torches"):
            table.ann.post(f"characters/{wren['id']}/items", name=name, die="d20")
        table.ann.post(f"characters/{wren['id']}/trackers", name="Ki", maximum=2)
        self.start = len(table.ann.all("events"))
        seat.signed_in(table.ann).use_dice("real")

    def taps_something(self):
        seat, control = self.seat, self.choices.choice([*ROWS, "Take damage", "Heal", "Gear"])
        seat.tap(control)
        if control == "Gear":
            seat.tap("Resources")
        elif control not in ROWS:
            seat.fill("How much", self.choices.randint(1, 9))
            seat.tap("Heal" if control == "Heal" else "Damage")
        if self.is_connected:
            self.catches_up()

    def meets_a_pad(self):
        self.seat.page.wait_for_function(PAD_OR_DONE, polling=20)
        return self.seat.page.locator("#pad").is_visible()

    def rolls(self):
        self.seat.tap(str(self.faces.choice([1, 3, 4])))

    def catches_up(self):
        while self.meets_a_pad():
            self.rolls()
        self.reads_the_refusals()

    def reads_the_refusals(self):
        while self.seat.page.evaluate(f"{TAPS}.some(tap => tap.refusal)"):
            unread = self.seat.page.evaluate(f"{TAPS}.find(tap => tap.refusal).key")
            self.seat.click(self.seat.page.locator(f"#tap-{unread} [data-read]"))

    def suffers(self, mishap):
        wifi = self.seat.wifi
        if mishap == "reload":
            wifi.loses_replies()
            self.seat.page.reload()
            self.seat.page.wait_for_selector("#spares template", state="attached")
        elif mishap == "flicker":  # it is back for just long enough to ask for a die
            wifi.works()
            has_a_pad = self.meets_a_pad()
            wifi.loses_replies()
            if has_a_pad:
                self.rolls()
                self.seat.page.wait_for_selector("#pad", state="hidden")
            self.reads_the_refusals()
        elif mishap in ("is_slow", "works"):
            wifi.works()
            wifi.is_slow(200 if mishap == "is_slow" else 0)
        elif mishap == "is_down":
            wifi.loses_taps()  # or a tap that is setting out slips through at the next mishap
            wifi.is_down()
        else:
            getattr(wifi, mishap)()
        self.is_connected = mishap in ("is_slow", "works")
        if self.is_connected:
            self.catches_up()

    def log(self):
        events = self.table.ann.all("events")[self.start :]
        return [(each["action"], each["summary"], each["rolls"]) for each in events]


@pytest.mark.parametrize("seed", [1])
def test_a_run_of_taps_on_bad_wifi_ends_as_it_does_online(room, shared_server, seed):
    phone = room.phone()
    phone.forgive(f"{LOST_REQUESTS}|409")
    online = Player(phone, RemoteTable(shared_server), seed)
    for _ in range(TAPS_IN_A_RUN):
        online.taps_something()

    flaky, weather = Player(phone, RemoteTable(shared_server), seed), random.Random(seed)
    mishaps = weather.sample(MISHAPS, len(MISHAPS)) + weather.choices(MISHAPS, k=3)
    moments = dict(zip(sorted(weather.sample(range(TAPS_IN_A_RUN), 10)), mishaps, strict=True))
    lost_before = phone.wifi.lost
    for moment in range(TAPS_IN_A_RUN):
        if moment in moments:
            flaky.suffers(moments[moment])
        flaky.taps_something()
    flaky.suffers("works")

    assert phone.wifi.lost > lost_before
    assert {action for action, *_ in online.log()} == {
        "use-item",
        "count-tracker",
        "damage",
        "heal",
    }
    assert flaky.log() == online.log()
