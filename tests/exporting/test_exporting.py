import csv
import io

from characters.records.sheet import WareRecord
from rules.catalogue import CATALOGUE
from tests.cast import real
from tests.exporting.files import import_campaign
from tests.exporting.stories import SECRET, plan


def test_nothing_that_a_dm_does_in_secret_changes_a_players_export(table):
    dm = table.dm
    job, legs = plan(table, "The Mill", leg_count=2)
    dm.post(f"{job}/depart", party=[table.ann.post("characters", name="Wren")["id"]])
    dm.patch(legs[0], result=2, prompt="A ford.")
    dm.post(f"{legs[0]}/reveal")
    before = table.ann.send("GET", "export").content

    dm.post("clients", name=SECRET, dm_notes=SECRET)
    plan(table, SECRET, leg_count=1)
    dm.patch(job, dm_notes=SECRET)
    dm.patch(legs[0], notes=SECRET)
    dm.patch(legs[1], result=9, prompt=SECRET)
    dm.post(f"{job}/complications", result=1)
    dm.post(f"{job}/prizes", check="arcana", dc=10, item=SECRET)
    dm.post("prompts", result=1, text=SECRET)
    dm.post("roll", formula="d20", secret=True)
    assert table.ann.send("GET", "export").content == before
    assert b"A ford." in before


def test_a_public_event_goes_to_a_player_without_its_secret_part(table):
    job = table.depart(table.ann.post("characters", name="Wren"))
    table.dm.post(f"{job}/advance", rolls=real((10, 10)))
    dms, players = (person.get("export")["log"][-1] for person in (table.dm, table.ann))
    assert ("Critical Fortune" in dms["secret"], dms["rolls"][0]["face"]) == (True, 10)
    assert players.keys() == dms.keys() - {"secret", "rolls"}


def test_with_closed_sheets_a_player_exports_their_own_and_it_still_imports(supply_table):
    ann, bob = supply_table.ann, supply_table.bob
    supply_table.house_rules(open_sheets=False)
    ann.post("characters", name="Wren")
    his = f"characters/{bob.post('characters', name='Bran', notes=SECRET, copper=77)['id']}"
    bob.post(f"{his}/carriers", kind="hireling")
    ann.refused(404, f"GET {his}/export")
    exported = ann.send("GET", "export")
    assert SECRET.encode() not in exported.content
    assert exported.json()["ledger"] == []
    assert [each["name"] for each in import_campaign(ann, exported.content).all("characters")] == [
        "Wren"
    ]


def test_every_ware_of_the_catalogue_comes_back_to_the_letter():
    for ware in CATALOGUE.values():
        assert WareRecord().run_validation(ware.as_traits()) == ware.as_traits()


def test_an_outsider_gets_no_export(table):
    table.outsider.refused(404, "GET export")
    assert table.outsider.browser().get(table.dm.page("export")).status_code == 404


def test_a_download_is_named_for_its_character_whatever_the_name(table):
    browser = table.ann.browser()
    names = {'../"Wren"': 'filename="wren.json"', "李": "filename*=utf-8''%E6%9D%8E.json"}
    for name, filename in names.items():
        path = f"characters/{table.ann.post('characters', name=name)['id']}/export"
        response = browser.get(table.ann.page(path))
        assert response["Content-Disposition"] == f"attachment; {filename}"
        assert response.json()["character"]["name"] == name


def test_the_logs_csv_keeps_names_as_text_and_secrets_from_players(table):
    for name in ("=1+1", "@everyone", 'Ilo "Varèse", 李'):
        table.ann.post("characters", name=name)
    table.dm.post("clients", name=SECRET)
    content = table.ann.browser().get(table.ann.page("events.csv")).content
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    names = [row["summary"].removesuffix(" joins the roster.") for row in rows[-3:]]
    assert names == ["'=1+1", "'@everyone", 'Ilo "Varèse", 李']
    assert SECRET.encode() in table.dm.send("GET", "events.csv").content
