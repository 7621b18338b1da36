from urllib.parse import quote
from uuid import uuid4

import pytest

from campaigns.models import Event
from legwork.registry import READS

NAMES = ["Ilo Varèse", "Ilo", "李", "=1+1", "D’Arcy", "<b>x</b>", "(.*"]


def walk(person, path):
    """Return every page, by following `next`."""
    pages = [person.get(path)]
    while following := pages[-1]["next"]:
        pages.append(person.client.get(following).json())
    return pages


def values(field, *pages):
    return [each[field] for page in pages for each in page["results"]]


@pytest.fixture
def roster(table):
    return [table.dm.post("characters", name=name) for name in NAMES]


def test_a_list_is_paged_forwards_and_back(table, roster):
    pages = walk(table.dm, "characters?limit=3")
    assert [(page["count"], len(page["results"])) for page in pages] == [(7, 3), (7, 3), (7, 1)]
    assert sorted(values("name", *pages)) == sorted(NAMES)
    assert pages[0]["previous"] is None
    assert table.dm.client.get(pages[2]["previous"]).json() == pages[1]
    assert table.dm.get("characters?offset=7")["results"] == []


def test_a_page_has_sensible_bounds(table):
    for query in ("limit=0", "limit=1001", "limit=all", "offset=-1"):
        table.dm.refused(400, f"GET characters?{query}")


def test_a_whole_name_is_preferred_to_a_part_of_one(table, roster):
    for typed, found in {
        " ILO ": ["Ilo"],
        "VARÈSE": ["Ilo Varèse"],
        "il": ["Ilo", "Ilo Varèse"],
        "d'arcy": ["D’Arcy"],
        "李": ["李"],
        "=1+1": ["=1+1"],
        ".*": ["(.*"],
        "'": [],
        "Bram": [],
    }.items():
        assert sorted(values("name", table.dm.get(f"characters?name={quote(typed)}"))) == found


def test_the_catalogue_is_searched_as_people_type(table):
    for typed, found in {"thieves’ tool": "Thieves' tools", "torch": "Torches"}.items():
        assert values("name", table.ann.get(f"catalogue?name={quote(typed)}")) == [found]


def test_every_list_is_under_results_and_filters_by_name(table):
    ilo = table.dm.post("characters", name="Ilo", kit="ranger", copper=100)
    job = table.depart(ilo)
    ids = {"character": ilo["id"], "job": job.removeprefix("jobs/"), "event": ilo["event"]["id"]}
    ids["receiver"] = table.dm.post("webhooks", url="http://127.0.0.1/hook")["id"]
    for path in [each.path.format(**ids) for each in READS if each.many]:
        page = table.dm.get(f"{path}?limit=1000")
        assert page["count"] == len(page["results"])
        assert table.dm.get(f"{path}?name=zzyzx")["results"] == []
    assert values("title", table.dm.get("jobs?name=mill")) == ["The Drowned Mill"]
    assert values("id", table.dm.get("/campaigns?name=salt")) == [table.id]


def test_a_name_never_finds_or_counts_what_is_secret(table):
    table.dm.post("jobs", title="Mill")
    offered = table.dm.post("jobs", title="Mill race")
    table.dm.post(f"jobs/{offered['id']}/offer")
    page = table.ann.get("jobs?name=mill")
    assert (page["count"], values("title", page)) == (1, ["Mill race"])


def test_the_first_of_five_thousand_rolls_is_still_reachable(table):
    start = table.dm.all("events")[-1]["id"]
    rolls = (Event(campaign_id=table.id, action="roll", summary=str(n)) for n in range(5000))
    Event.objects.bulk_create(rolls)
    assert values("summary", table.ann.get(f"events?after={start}&limit=1")) == ["0"]
    assert values("summary", table.ann.get("events?order=newest&limit=1")) == ["4999"]
    assert len(table.ann.get("events")["results"]) == 100


def test_the_log_is_paged_in_either_order_and_keeps_its_filter(table):
    rolled = [table.ann.post("roll", formula="d6")["event"]["id"] for _ in range(5)]
    table.dm.post("pass-day")
    assert values("id", *walk(table.bob, "events?action=roll&limit=2")) == rolled
    assert values("id", *walk(table.bob, "events?action=roll&limit=2&order=newest")) == rolled[::-1]
    between = table.bob.get(f"events?after={rolled[0]}&before={rolled[3]}")
    assert (values("id", between), between["next"]) == (rolled[1:3], None)


def test_the_log_is_filtered_by_character_job_actor_and_words(table):
    ilo = table.ann.post("characters", name="Élise D’Arcy")
    table.bob.post("characters", name="Bram")
    job = table.depart(ilo).removeprefix("jobs/")
    table.ann.post(f"characters/{ilo['id']}/check", skill="stealth")
    for query, actions in {
        f"character={ilo['id']}": ["create-character", "depart", "check"],
        f"job={job}": ["depart", "check"],
        f"actor={table.bob.member_id}": ["join", "create-character"],
        f"job={job}&actor={table.ann.member_id}": ["check"],
        "name=" + quote("éLISE d'arcy rolls"): ["check"],
        "name=(.*": [],
    }.items():
        assert values("action", table.bob.get(f"events?{query}")) == actions


def test_a_secret_event_is_no_place_to_page_from(table):
    secret = table.dm.post("roll", formula="d20", secret=True)["event"]["id"]
    assert secret not in values("id", table.ann.get("events"))
    error = table.ann.refused(404, f"GET events?after={secret}")
    assert error == table.ann.refused(404, f"GET events?after={uuid4()}")
