import pytest
from django.apps import apps
from django.test import Client
from django.urls import reverse

from accounts.models import User
from campaigns.models import Campaign, Member, Row, Token
from legwork import demo


def row_counts():
    return {model: model.objects.count() for model in apps.get_models() if issubclass(model, Row)}


def guest_of(table, name="Gil"):
    browser = Client()
    browser.post(f"/join/{table.dm.post('invitations')['code']}", {"name": name})
    return browser


def delete_account(browser):
    return browser.post(reverse("delete-account"))


def test_deleting_a_campaign_in_mid_job_leaves_none_of_its_rows_and_all_of_anothers(table):
    table.depart(table.ann.post("characters", name="Wren", kit="ranger"))
    before = row_counts()
    demo.sign_in_links()
    seat, browser = Member.objects.get(user=demo.DM_ID), Client()
    browser.force_login(seat.user)
    assert browser.post(f"/c/{seat.campaign_id}/delete").url == "/"
    assert row_counts() == before


def test_a_campaign_with_a_loaded_mule_can_be_deleted(table):
    table.house_rules(capacity=True)
    wren = table.ann.post("characters", name="Wren", copper=10_000)["id"]
    mule = table.ann.post(f"characters/{wren}/carriers", kind="mule")["id"]
    torches = table.ann.post(f"characters/{wren}/items", name="Torches")["id"]
    table.ann.post(f"items/{torches}/load", carrier=mule)
    assert table.dm.delete("") == {"id": table.id}
    assert not any(row_counts().values())
    table.dm.refused(404, "DELETE ")


def test_the_confirming_page_names_the_guests_and_deletes_nothing(table):
    guest_of(table, "<b>Gil</b>")
    page = table.dm.browser().get(table.dm.page("delete")).text
    assert "Delete The Salt Marches?" in page
    assert "&lt;b&gt;Gil&lt;/b&gt;" in page
    assert Campaign.objects.exists()


def test_a_deleted_campaigns_guests_and_tokens_go_and_its_other_players_stay(table):
    guest = guest_of(table)
    Token.issue(table.ann.user, "A bot", campaign=Campaign.objects.get())
    table.dm.delete("")
    assert {user.username for user in User.objects.all()} == {"dm", "ann", "bob", "outsider"}
    assert [token.name for token in table.ann.user.tokens.all()] == ["tests"]
    assert guest.get("/account").url.startswith(reverse("account_login"))
    assert table.ann.all("/campaigns") == []


@pytest.mark.parametrize(("who", "status"), [("ann", 403), ("outsider", 404)])
def test_only_its_dm_deletes_a_campaign(table, who, status):
    person = getattr(table, who)
    person.refused(status, "DELETE ")
    assert person.browser().get(person.page("delete")).status_code == status
    assert person.browser().post(person.page("delete")).status_code == status
    assert Campaign.objects.exists()


def test_a_bot_acting_for_a_player_or_only_reading_cannot_delete_a_campaign(table):
    reader = Token.issue(table.dm.user, "A reader", read_only=True)
    for headers in ({"Acting-Member": table.ann.member_id}, {"Authorization": f"Bearer {reader}"}):
        assert table.dm.send("DELETE", "", headers=headers).status_code == 403
    assert Campaign.objects.exists()


def test_a_player_who_deletes_their_account_leaves_their_character_and_the_log(table):
    wren = table.ann.post("characters", name="Wren", hp_max=9)["id"]
    table.dm.patch(f"members/{table.ann.member_id}", external_id="1234")
    other_device = table.ann.browser()

    assert delete_account(table.ann.browser()).url == "/"

    assert not User.objects.filter(username="ann").exists()
    table.ann.refused(401, "GET ")
    assert other_device.get("/account").url.startswith(reverse("account_login"))
    assert [member["name"] for member in table.dm.all("members")] == ["dm", "bob"]
    assert not Member.objects.filter(external_id="1234").exists()
    assert table.dm.all("events")[-1]["summary"] == "ann leaves the table."
    assert table.dm.post(f"characters/{wren}/damage", amount=2)["hp"] == 7


def test_the_last_dm_of_a_table_with_players_must_hand_it_on_first(table):
    browser = table.dm.browser()
    page = browser.get(reverse("delete-account")).text
    assert "The Salt Marches" in page
    assert "Delete my account" not in page

    refusal = delete_account(browser)
    assert refusal.status_code == 409
    assert "The Salt Marches needs a DM" in refusal.text

    table.dm.patch(f"members/{table.ann.member_id}", role="dm")
    assert delete_account(browser).url == "/"
    assert [campaign.name for campaign in Campaign.objects.all()] == ["The Salt Marches"]


def test_a_refused_deletion_keeps_even_the_campaigns_that_came_before_it(table):
    table.dm.post("/campaigns", name="A lone draft")
    Member.objects.filter(user=table.dm.user, campaign=table.id).update(joined="2999-01-01T00:00Z")
    before = row_counts()
    assert delete_account(table.dm.browser()).status_code == 409
    assert row_counts() == before


def test_a_campaign_where_nobody_else_sits_goes_with_the_account_after_a_warning(table):
    for player in (table.ann, table.bob):
        player.delete(f"members/{player.member_id}")
    browser = table.dm.browser()
    assert "The Salt Marches" in browser.get(reverse("delete-account")).text
    assert Campaign.objects.exists()
    delete_account(browser)
    assert not Campaign.objects.exists()


def test_a_guest_can_delete_their_account(table):
    assert delete_account(guest_of(table)).url == "/"
    assert not User.objects.filter(is_guest=True).exists()
    assert len(table.dm.all("members")) == 3


def test_a_guest_left_alone_as_dm_takes_the_campaign_with_them(table):
    guest = guest_of(table)
    table.dm.patch(f"members/{table.dm.all('members')[-1]['id']}", role="dm")
    for person in (table.ann, table.bob, table.dm):
        person.delete(f"members/{person.member_id}")
    assert delete_account(guest).url == "/"
    assert not Campaign.objects.exists()
