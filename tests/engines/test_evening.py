"""An evening in another engine: as a player, then as a television, and then as the DM."""

from http.cookies import SimpleCookie

import pytest

from tests.remote import RemoteTable
from tests.server import serving

pytestmark = pytest.mark.thorough


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own doing
def test_an_evening(engine, tmp_path):
    with serving(tmp_path) as server:
        table = RemoteTable(server)
        wren = arriving(engine, table)
        job = table.depart(wren, leg_count=2)
        table.dm.post(f"{job}/advance")
        on_the_road(engine)
        with_the_server_gone(engine, server)
        in_a_fight(engine, table)
        on_the_television(engine, table, server, wren)
        as_the_dm(engine, table, server)


def arriving(cy, table):
    cy.browser.get(table.dm.all("invitations")[0]["url"])
    cy.fill("name", "Cy")
    cy.tap("Join", "Use")
    cy.sees("You rolled", "#practice")
    cy.until("return innerWidth <= 500")
    cy.check("the first cards")
    cy.tap("Make a character", "Ranger")
    cy.fill("name", "Wren")
    cy.fill("level", "3")
    cy.tap("Make it")
    cy.sees("25 / 25 HP", "#vitals")
    return table.dm.all("characters")[0]


def on_the_road(cy):
    cy.sees("Leg 1 of 2", "#tab")
    cy.fill("dice", "real")
    cy.tap("Use: Arrows", "2")
    cy.sees("Arrows drop from d12 to d10", "#result")
    cy.check("a result")
    cy.tap("Undo")
    cy.sees("Arrows drop", "#recent .undone")
    cy.fill("dice", "app")
    cy.tap("More", "Rules")
    cy.sees("Resource dice", "main")
    cy.tap("Sheet")
    cy.until("return document.querySelector('#spares > template')")


def with_the_server_gone(cy, server):
    server.stop()
    cy.tap("Gear", "Resources", "Take damage")
    cy.fill("amount", "7")
    cy.tap("Damage")
    cy.sees("1 tap waiting", "#waiting")
    cy.check("offline")
    server.start()
    cy.sees("18 / 25 HP", "#vitals")
    cy.sees("live", "#live")


def in_a_fight(cy, table):
    table.dm.post("start-fight", foes=[{"name": "Ogre", "hp": 500, "initiative": -5}])
    cy.tap("Roll initiative")
    cy.sees("The DM will begin", "#turn")
    table.dm.post("next-turn")
    cy.sees("Your turn", "#turn")
    cy.tap("Attack: Longbow")
    cy.sees("Ogre", "#result")
    cy.check("a turn")
    cy.tap("End turn · roll Arrows")
    cy.sees("Ogre’s turn", "#result")


def on_the_television(tv, table, server, wren):
    tv.browser.delete_all_cookies()
    tv.browser.set_window_size(1280, 900)
    tv.browser.get(f"{server.url}/tv")
    tv.fill("code", table.dm.post("screens")["code"])
    tv.tap("Show the table")
    tv.sees("Ogre", ".order [aria-current]")
    table.dm.post(f"characters/{wren['id']}/damage", amount=5)
    tv.sees("13 HP", "#company")
    tv.check("the table screen")


def as_the_dm(dm, table, server):
    session = SimpleCookie(table.dm.cookies["Cookie"])["sessionid"].value
    dm.browser.add_cookie({"name": "sessionid", "value": session})
    dm.browser.get(server.url + table.dm.page())
    dm.tap("Next turn")
    dm.sees("Round 2", "#party")
    dm.check("the DM's fight")
    dm.tap("End fight", "Next leg", "To the site", "Scavenge", "Come home")
    dm.until("return document.querySelector('#dialog[open]')")
    dm.tap("Come home")
    dm.sees("The last job’s recap", "#road")
