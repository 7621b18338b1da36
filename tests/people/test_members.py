from tests.people.visitors import text_of


def seat(person):
    return f"members/{person.member_id}"


def test_a_player_leaves_from_the_page_and_their_character_stays(table):
    wren, browser = table.ann.post("characters", name="Wren"), table.ann.browser()
    left = browser.post(table.ann.page(f"do/remove-member/{table.ann.member_id}"))
    assert left["HX-Redirect"] == "/"
    assert "The Salt Marches" not in text_of(browser.get("/"))
    assert table.bob.get(f"characters/{wren['id']}")["name"] == "Wren"
    assert table.bob.all("events")[-1]["summary"] == "ann leaves the table."


def test_a_removed_member_is_an_outsider_at_once(table):
    wren, browser = table.ann.post("characters", name="Wren"), table.ann.browser()
    removal = table.dm.delete(seat(table.ann))
    table.ann.refused(404, f"POST characters/{wren['id']}/damage", amount=1)
    assert browser.get(table.ann.page("people")).status_code == 404
    assert table.ann.all("/campaigns") == []
    assert [each["name"] for each in table.bob.all("members")] == ["dm", "bob"]
    table.dm.refused(409, f"POST events/{removal['event']['id']}/undo")


def test_the_dm_hands_a_leavers_character_to_someone_else(table):
    wren = f"characters/{table.ann.post('characters', name='Wren')['id']}"
    table.ann.delete(seat(table.ann))
    table.bob.refused(403, f"POST {wren}/damage", amount=1)
    table.dm.patch(wren, owner=table.bob.member_id)
    table.bob.post(f"{wren}/damage", amount=1)


def test_someone_who_comes_back_has_their_characters_but_is_no_longer_a_dm(table):
    wren = table.ann.post("characters", name="Wren")
    table.dm.patch(seat(table.ann), role="dm", name="Annie")
    table.dm.delete(seat(table.ann))
    invitation = table.dm.post("invitations")
    back = table.ann.post(f"/invitations/{invitation['code']}/accept")["member"]
    assert (back["id"], back["name"], back["role"]) == (wren["owner"], "Annie", "player")


def test_a_player_changes_their_own_name_and_nothing_else_of_anyones(table):
    assert table.ann.patch(seat(table.ann), name=" Annie ")["name"] == "Annie"
    table.ann.refused(403, f"PATCH {seat(table.ann)}", role="dm")
    table.ann.refused(403, f"PATCH {seat(table.ann)}", external_id="42")
    table.ann.refused(403, f"PATCH {seat(table.bob)}", name="Fool")
    table.ann.refused(403, f"DELETE {seat(table.bob)}")


def test_the_last_dm_cannot_leave_or_step_down_until_there_is_another(table):
    assert "needs a DM" in table.dm.refused(409, f"DELETE {seat(table.dm)}")["message"]
    table.dm.refused(409, f"PATCH {seat(table.dm)}", role="player", override=True)
    table.dm.patch(seat(table.ann), role="DM")
    table.dm.delete(seat(table.dm))
    table.ann.refused(409, f"DELETE {seat(table.ann)}")


def test_a_second_dm_sees_the_secrets_for_as_long_as_they_are_one(table):
    job = f"jobs/{table.dm.post('jobs', title='Out', dm_notes='The miller lies.')['id']}"
    table.dm.patch(seat(table.ann), role="dm")
    assert table.ann.get(job)["dm_notes"] == "The miller lies."
    table.ann.patch(seat(table.ann), role="player")
    table.ann.refused(404, f"GET {job}")


def test_a_chat_account_is_one_members_even_after_someone_comes_back(table):
    table.dm.patch(seat(table.ann), external_id="42")
    table.dm.refused(400, f"PATCH {seat(table.bob)}", external_id="42")
    table.dm.delete(seat(table.ann))
    table.dm.patch(seat(table.bob), external_id="42")
    table.ann.post(f"/invitations/{table.dm.post('invitations')['code']}/accept")
    assert [each["external_id"] for each in table.dm.all("members")] == ["", "", "42"]


def test_a_campaign_founded_with_supply_has_capacity_unless_it_says_otherwise(table):
    for rules, capacity in [({}, True), ({"capacity": False}, False)]:
        founded = table.ann.post(
            "/campaigns", name="Mine", house_rules={"inventory": "supply", **rules}
        )
        assert founded["house_rules"]["capacity"] is capacity
