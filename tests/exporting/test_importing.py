import pytest

from accounts.models import User
from campaigns.models import Campaign, Token
from exports.services.reading import read_campaign
from tests.exporting.files import (
    as_upload,
    changed,
    holds,
    import_campaign,
    kept,
    refusal_of,
    upload,
)

ROAD, SITE = "campaign-on-the-road", "campaign-scavenging"
FAULTS = {
    "newer version": (ROAD, {"version": 2}),
    "not a campaign that Legwork exported": (ROAD, {"format": ["legwork-campaign"]}),
    "members: There is no such field": (ROAD, {"members": []}),
    "characters.0.owner: There is no such field": (ROAD, {"characters.0.owner": 1}),
    "characters: The limit is 200": (ROAD, {"characters": [{}] * 201}),
    "jobs.0.legs: The limit is 30": (ROAD, {"jobs.0.legs": [{}] * 31}),
    "name: That is too long: the limit is 100": (ROAD, {"name": "a" * 101}),
    "log.0.summary: Null characters": (ROAD, {"log.0.summary": "a\0"}),
    "clients.0.name: Surrogate": (ROAD, {"clients.0.name": "\ud800"}),
    "use_rates.dice.torches: A valid number": (ROAD, {"use_rates.dice.torches": float("nan")}),
    "purse.copper: The least is 0": (ROAD, {"characters.0.purse.copper": -1}),
    "catalogue.0.price: Give a whole number": (ROAD, {"catalogue.0.price": "3 gp"}),
    "catalogue.0.heals: A roll has at most 100": (ROAD, {"catalogue.0.heals": "9999999d6"}),
    "two wares of one name": (ROAD, {"catalogue": [{"name": "Eels"}, {"name": "eel"}]}),
    "log.0.at: The year must be": (ROAD, {"log.0.at": "0001-01-02T00:00:00Z"}),
    "1 to 20 Hit Dice": (ROAD, {"characters.0.hit_dice": []}),
    "need a damage": (ROAD, {"characters.0.powers": [{"name": "Hex", "kind": "extra"}]}),
    "needs a saving_throw": (ROAD, {"characters.0.powers": [{"name": "Hex", "kind": "save"}]}),
    "exactly one of die": (ROAD, {"home.stash.0.quantity": 3}),
    "“usual” is a die": (ROAD, {"home.stash.0.usual": 40}),
    "too many boxes": (SITE, {"characters.0.items.0.usual": 6}),
    "is in boxes, but": (SITE, {"house_rules.inventory": "dice"}),
    "more of it than there is": (SITE, {"characters.0.items.1.in_play.carried": 4}),
    "carrier and carried together": (SITE, {"characters.0.items.1.in_play.carrier": None}),
    "the client “x”, but does not hold it": (ROAD, {"jobs.0.client": "x"}),
    "the character “item-1”, but": (SITE, {"carriers.0.employer": "item-1"}),
    "Another character has the key": (ROAD, {"characters.1.key": "character-1"}),
    "log.0: It undoes an event that does not": (ROAD, {"log.0.undoes": "event-1"}),
    "log.1: It undoes": (ROAD, {"log.1.undoes": "event-3", "log.2.undoes": "event-2"}),
    "too far from the purse": (SITE, {"ledger.0.copper": -(10**12)}),
    "Only one job can be under way": (ROAD, {"jobs.1.progress.phase": "road"}),
    "Leg 9 does not fit": (ROAD, {"jobs.2.progress.leg": 9}),
    "a leg that was not reached": (ROAD, {"jobs.2.progress.interlude_leg": 3}),
    "The interlude is on a leg that": (ROAD, {"jobs.2.progress.earlier_interludes": [9]}),
    "two parties in one place": (ROAD, {"other_parties": [{"job": None}, {"job": None}]}),
    "a job that is not under way": (ROAD, {"other_parties": [{"job": "job-1"}]}),
    "fights at home": (ROAD, {"other_parties": [{"job": None, "table": {"fighting": True}}]}),
    "Give outcome and ended": (ROAD, {"jobs.0.progress.ended": None}),
    "What is revealed has a result": (ROAD, {"jobs.2.legs.0.result": None}),
    "job cycle is off": (ROAD, {"house_rules.job_cycle": False}),
    "is on a job, but none": (SITE, {"jobs": []}),
    "is at home, but": (SITE, {"characters.0.in_play.on_job": False}),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_file_that_makes_no_sense_is_refused_by_name(cause):
    name, changes = FAULTS[cause]
    document = kept(name)
    assert cause in refusal_of(changed(document | {"log": document["log"][:3]}, changes))


@pytest.mark.thorough
def test_a_file_of_countless_values_is_refused_before_it_is_parsed():
    assert "too many values" in refusal_of(b"[" + b"[]," * 3_000_000 + b"[]]")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_notepad_reads_the_same(encoding):
    text = '{\r\n"format": "legwork-campaign", "version": 1, "name": "Varèse"}\r\n'
    assert read_campaign(as_upload(text.encode(encoding)))["name"] == "Varèse"


@pytest.mark.parametrize("name", [ROAD, SITE])
def test_a_file_of_version_1_loses_nothing(table, name):
    assert holds(import_campaign(table.ann, kept(name)).get("export"), kept(name))


def test_an_old_file_in_mid_job_can_become_an_open_table_and_move_again(table):
    dm = import_campaign(table.ann, kept(ROAD))
    dm.patch("", house_rules={"open_table": True})
    job, odo = dm.post("jobs", title="Second"), dm.post("characters", name="Odo")
    dm.post(f"jobs/{job['id']}/depart", party=[odo["id"]])
    assert len(import_campaign(dm, dm.get("export")).get("")["parties"]) == 3


def test_the_new_dm_hands_out_the_characters_and_the_job_goes_on(table):
    dm = import_campaign(table.outsider, kept(ROAD))
    assert [(each["name"], each["role"]) for each in dm.all("members")] == [("outsider", "dm")]
    assert {each["owner"] for each in dm.all("characters")} == {None}
    seat = table.ann.post(f"/invitations/{dm.post('invitations')['code']}/accept")
    table.ann.campaign_id = seat["id"]
    wren = f"characters/{dm.all('characters?name=Wren')[0]['id']}"
    table.ann.refused(403, f"POST {wren}/damage", amount=1)
    dm.patch(wren, owner=seat["member"]["id"])
    table.ann.undo(table.ann.post(f"{wren}/damage", amount=1))
    assert dm.post(f"jobs/{seat['job']}/advance", from_leg=2)["leg"] == 3
    assert b"HUSH" not in table.ann.send("GET", "export").content


def test_an_imported_event_cannot_be_undone(table):
    dm = import_campaign(table.ann, kept(SITE))
    error = dm.refused(409, f"POST events/{dm.all('events')[-1]['id']}/undo")
    assert "cannot be undone" in error["message"]


def test_a_file_that_names_another_campaigns_rows_cannot_touch_them(table):
    theirs = table.bob.post("characters", name="Brannoch", copper=5)["id"]
    before, users = table.dm.get("export"), User.objects.count()
    text = as_upload(kept(SITE)).read().replace(b"character-1", theirs.encode())
    dm = import_campaign(table.outsider, text.replace(b"job-1", table.id.encode()))
    assert theirs not in [each["id"] for each in dm.all("characters")]
    assert (table.dm.get("export"), User.objects.count()) == (before, users)


def test_a_purse_changed_by_hand_gets_its_line_in_the_ledger(table):
    dm = import_campaign(table.ann, changed(kept(SITE), {"characters.0.purse.copper": 100}))
    assert sorted(each["copper"] for each in dm.all("ledger") if "Ilo" in each["holder"]) == [
        40,
        60,
    ]


def test_a_name_is_all_that_a_file_needs(table):
    dm = import_campaign(table.ann, {"format": "legwork-campaign", "version": 1, "name": "Bare"})
    assert dm.get("")["house_rules"] == table.dm.get("")["house_rules"]


def test_a_failure_while_saving_leaves_no_campaign(table, monkeypatch):
    monkeypatch.setattr("exports.services.restoring.known_as", lambda user: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        import_campaign(table.ann, kept(SITE))
    assert Campaign.objects.count() == 1


def test_guests_and_narrow_tokens_cannot_import(table):
    User.objects.filter(id=table.ann.user.id).update(is_guest=True)
    Token.objects.filter(user=table.bob.user).update(read_only=True)
    Token.objects.filter(user=table.dm.user).update(campaign=table.id)
    for person in (table.ann, table.bob, table.dm):
        upload(person, "/campaigns/import", kept(SITE), 403)


def test_the_page_imports_or_names_the_fault(table):
    browser = table.outsider.browser()
    refused = browser.post("/campaigns/import", {"file": as_upload(kept("character"))})
    assert (refused.status_code, b"holds one character" in refused.content) == (400, True)
    moved = browser.post("/campaigns/import", {"file": as_upload(kept(SITE))})
    assert moved.url == f"/c/{table.outsider.user.memberships.get().campaign_id}/characters"
