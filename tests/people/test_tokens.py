from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import User
from campaigns.models import Token
from tests.people.visitors import make_token, text_of


def roll(bot, table):
    return bot.post(table.dm.url("roll"), {"formula": "d6"}, "application/json")


def test_a_token_made_on_the_page_acts_as_its_user_and_is_shown_once(table):
    browser = table.ann.browser()
    bot = make_token(browser)
    assert roll(bot, table).json()["event"]["actor"]["name"] == "ann"
    page = text_of(browser.get("/account"))
    assert "My bot" in page
    assert "lw_" not in page + str(list(Token.objects.values_list("name", "digest")))


def test_a_token_is_revoked_on_the_page_by_its_owner_alone(table):
    bot = make_token(table.ann.browser())
    revoke = f"/account/tokens/{Token.objects.get(name='My bot').id}/revoke"
    assert table.dm.browser().post(revoke).status_code == 404
    assert table.ann.browser().get(revoke).status_code == 405
    assert roll(bot, table).status_code == 200
    table.ann.browser().post(revoke)
    assert roll(bot, table).status_code == 401


def test_a_read_only_token_reads_and_nothing_more(table, invitation):
    bot = make_token(table.dm.browser(), only_reads=["false", "true"])
    assert bot.get(table.dm.url("members")).status_code == 200
    refusals = [
        roll(bot, table),
        bot.delete(table.dm.url(f"members/{table.ann.member_id}")),
        bot.post("/api/v1/campaigns", {"name": "More"}, "application/json"),
    ]
    assert {(each.status_code, each.json()["message"]) for each in refusals} == {
        (403, "This token is read-only.")
    }


def test_a_token_for_one_campaign_reaches_no_other(table, invitation):
    other = table.ann.post("/campaigns", name="Elsewhere")["id"]
    bot = make_token(table.ann.browser(), campaign=table.id)
    assert roll(bot, table).status_code == 200
    assert bot.get(f"/api/v1/campaigns/{other}").status_code == 404
    assert [each["id"] for each in bot.get("/api/v1/campaigns").json()["results"]] == [table.id]
    for path in ("campaigns", f"invitations/{invitation['code']}/accept"):
        assert bot.post(f"/api/v1/{path}", {"name": "More"}, "application/json").status_code == 403


def test_a_token_needs_a_name_and_a_campaign_of_ones_own(table):
    browser = table.outsider.browser()
    nameless = browser.post("/account", {"name": " "})
    assert (nameless.status_code, "required" in text_of(nameless)) == (400, True)
    assert browser.post("/account", {"name": "Bot", "campaign": table.id}).status_code == 404
    assert table.outsider.user.tokens.count() == 1


def test_the_api_takes_a_token_and_never_a_cookie(table):
    clients = [Client(headers={"Authorization": text}) for text in ("Bearer lw_x", table.ann.token)]
    for client in (table.ann.browser(), *clients):
        response = client.get("/api/v1/campaigns")
        assert (response.status_code, response["WWW-Authenticate"]) == (401, "Bearer")


def acting(person, name, method, path, values=None):
    return person.send(method, path, values, {"Acting-Member": name})


def test_a_dms_bot_acts_for_a_member_by_id_or_chat_account_and_the_log_names_both(table):
    table.dm.patch(f"members/{table.ann.member_id}", external_id="8675309")
    for name in (table.ann.member_id.upper(), "8675309"):
        made = acting(table.dm, name, "POST", "characters", {"name": "Wren"}).json()
        assert made["owner"] == table.ann.member_id
        assert (made["event"]["actor"]["name"], made["event"]["actor"]["via"]) == ("ann", "dm")


def test_a_bot_has_only_the_rights_and_the_view_of_the_member_that_it_acts_for(table):
    table.dm.post("jobs", title="Secret")
    ann = table.ann.member_id
    assert acting(table.dm, ann, "GET", "jobs").json()["results"] == []
    assert acting(table.dm, ann, "POST", "start-fight").status_code == 403
    assert acting(table.dm, ann, "DELETE", "").status_code == 403


def test_only_a_dm_acts_for_others_and_only_for_those_at_the_table(table):
    assert acting(table.ann, table.dm.member_id, "GET", "jobs").status_code == 403
    table.dm.delete(f"members/{table.bob.member_id}")
    for name in (table.bob.member_id, "nobody"):
        assert acting(table.dm, name, "GET", "jobs").status_code == 404


def token_command(*arguments):
    printed = StringIO()
    call_command("token", *arguments, stdout=printed)
    return printed.getvalue()


@pytest.mark.django_db(transaction=True)
def test_the_token_command_prints_a_token_alone_and_makes_a_user_only_if_told_to():
    with pytest.raises(CommandError, match="no user called Mara"):
        token_command("Mara")
    with pytest.raises(CommandError, match="valid username"):
        token_command("two words", "--create")
    for arguments in (["Mara", "--create"], ["mara"]):
        (token,) = token_command(*arguments).splitlines()
        bot = Client(headers={"Authorization": f"Bearer {token}"})
        assert bot.get("/api/v1/campaigns").status_code == 200
    assert not User.objects.get().has_usable_password()


def test_the_token_of_a_user_who_is_switched_off_is_refused(table):
    table.ann.user.is_active = False
    table.ann.user.save()
    table.ann.refused(401, "GET characters")
    assert table.bob.all("characters") == []
