from campaigns.models import Event
from campaigns.outbox.discord.messages import lines_of
from tests.cast import real
from tests.characters.playing import sheet
from tests.exporting.files import refusal_of


def roll(person, formula, sides, *faces):
    rolls = real(*((sides, face) for face in faces))
    return person.post("roll", formula=formula, rolls=rolls)["event"]


def test_the_log_spells_out_how_a_roll_was_read_and_keeps_its_label(table):
    event = roll(table.ann, "/r 4D6 r1 k3 Ilo’s Strength", 6, 1, 2, 3, 4, 6)
    assert event["summary"] == f"{table.ann.user} rolls 4d6r1kh3 Ilo’s Strength: 13."
    assert event["detail"] == "4d6, rerolling 1s once, keeping the highest 3"


def test_a_plain_roll_needs_no_more_words(table):
    event = roll(table.ann, "2d4+2", 4, 1, 4)
    assert (event["summary"], event["detail"]) == (f"{table.ann.user} rolls 2d4+2: 7.", "")


def test_real_dice_are_asked_for_one_at_a_time_through_rerolls_and_explosions(table):
    before, faces = table.ann.all("events"), [1, 3, 6, 6, 2]
    for given in range(len(faces)):
        rolls = real(*((6, face) for face in faces[:given]))
        error = table.ann.refused(409, "POST roll", formula="2d6r1!", rolls=rolls)
        assert error["code"] == "roll_needed"
    assert table.ann.all("events") == before
    assert roll(table.ann, "2d6r1!", 6, *faces)["total"] == 17


def test_the_log_says_when_the_dice_ran_to_their_limit(table):
    event = roll(table.ann, "d2!", 2, *[2] * 100)
    assert event["total"] == 200
    assert "no more than 100 dice" in event["detail"]


def test_a_refusal_names_its_cause(table):
    assert "divide by zero" in table.ann.refused(400, "POST roll", formula="d6/(d4-1)")["message"]


def test_the_largest_total_can_be_exported_and_read_again(table):
    assert roll(table.dm, "d1000*100000", 1000, 1000)["total"] == 10**8
    assert refusal_of(table.dm.send("GET", "export").getvalue()) == ""


def test_a_label_stays_text_on_the_page_and_in_discord(table):
    label = "<script>alert(1)</script> **loud** @everyone"
    event = roll(table.ann, f"d20 [{label}]", 20, 7)
    assert event["summary"] == f"{table.ann.user} rolls 1d20[{label}]: 7."
    page = table.bob.browser().get(table.bob.page("log")).text
    assert "&lt;script&gt;alert(1)" in page
    assert "<script>alert" not in page
    [line] = lines_of(Event.objects.get(id=event["id"]))
    assert r"\<script\>alert(1)\</script\> \*\*loud\*\* " + "@\u200beveryone" in line


def test_a_weapon_keeps_its_label_and_rerolls_on_a_critical_hit(table):
    ilo = sheet(table.ann, scores={"str": 14})
    table.dm.post("catalogue", name="Brand", kind="weapon", damage="d6 ro<3 Fire")
    sword = table.ann.post(f"characters/{ilo.id}/items", name="Brand")
    rolls = real((6, 2), (6, 5), (6, 1))
    event = table.ann.post(f"items/{sword['id']}/hit", critical="double", rolls=rolls)["event"]
    assert (event["total"], event["detail"]) == (8, "2d6r<3+2 Fire damage")


def test_an_items_formula_must_fit_as_it_is_stored(table):
    error = table.dm.refused(400, "POST catalogue", name="Tonic", heals="d4 " + "a" * 97)
    assert "Written out in full" in error["message"]
