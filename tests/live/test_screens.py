from tests.people.visitors import path_of
from tests.remote import opened


def watching(table, screen):
    return opened(table.dm.server, f"{path_of(screen['url'])}/stream", {}, {})


def test_a_screen_is_nudged_by_a_public_event_alone_and_its_stream_ends_when_it_is_revoked(
    remote_table,
):
    dm = remote_table.dm
    screen = dm.post("screens")
    with watching(remote_table, screen) as stream:
        remote_table.ann.roll()
        assert stream.next() == {}
        dm.post("roll", formula="d6", secret=True)
        dm.delete(f"screens/{screen['id']}")
        assert stream.next() is None


def test_a_screen_that_is_turned_to_another_party_is_made_to_look_again(remote_table):
    remote_table.house_rules(open_table=True)
    screen = remote_table.dm.post("screens")
    with watching(remote_table, screen) as stream:
        remote_table.dm.patch(f"screens/{screen['id']}", job="home")
        assert stream.next() is None
