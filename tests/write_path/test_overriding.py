from tests.cast import real
from tests.write_path.reading import id_in, latest, press


def test_the_rules_refuse_a_dm_too_until_they_override_and_the_log_says_so(table, ilo):
    table.ann.post(f"{ilo}/damage", amount=10)
    assert table.dm.refused(409, f"POST {ilo}/spend-hit-dice")["code"] == "limit"
    assert table.dm.post(f"{ilo}/spend-hit-dice", override=True, rolls=real((8, 4)))["hp"] == 14
    assert latest(table.ann)["overridden"]


def test_an_override_that_was_not_needed_is_not_marked(table, ilo):
    assert not table.dm.post(f"{ilo}/damage", amount=1, override=True)["event"]["overridden"]


def test_a_player_cannot_override_even_through_a_dms_bot(table, ilo):
    table.ann.refused(403, f"POST {ilo}/spend-hit-dice", override=True)
    as_ann = {"Acting-Member": table.ann.member_id}
    response = table.dm.send("POST", f"{ilo}/spend-hit-dice", {"override": True}, as_ann)
    assert response.status_code == 403


def test_no_override_uses_an_empty_die(table, arrows):
    table.ann.patch(arrows, die="empty")
    assert table.dm.refused(409, f"POST {arrows}/use", override=True)["code"] == "refused"


def test_a_page_offers_the_way_past_a_limit_to_a_dm_alone(table, ilo):
    action = f"spend-hit-dice/{id_in(ilo)}"
    for person, offered in ((table.dm, True), (table.ann, False)):
        refusal = press(person, action)
        assert (refusal.status_code, 'name="override"' in refusal.text) == (409, offered)
    assert press(table.dm, action, {"override": "true"}).status_code == 200


def test_a_player_cannot_act_or_read_as_the_dm(table, ilo):
    as_dm = {"Acting-Member": table.dm.member_id}
    assert table.bob.send("POST", f"{ilo}/damage", {"amount": 1}, as_dm).status_code == 403
    assert table.bob.send("GET", "invitations", headers=as_dm).status_code == 403
    assert table.ann.get(ilo)["hp"] == 20
