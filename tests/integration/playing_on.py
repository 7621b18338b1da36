"""The rest of the evening for the two campaigns that `tests/exporting/stories.py` leaves."""

from tests.cast import real


def finish_the_mill(dm, player):
    """Wren is in a fight, in the interlude that took the second of three legs."""
    wren, mill = dm.find("characters", "Wren Ashdown"), dm.find("jobs", "The Mill")
    her, job = f"characters/{wren['id']}", f"jobs/{mill['id']}"
    start = player.all("events")[-1]["id"]
    assert wren["hp"] < wren["hp_max"]

    torches = dm.find(f"{her}/items", "Torches")
    assert player.post(f"items/{torches['id']}/use", rolls=real((4, 4)))["die"] == "d4"
    dm.post("end-fight")
    assert dm.post(f"{job}/advance")["leg"] == 3
    assert "HUSH leg" in dm.send("GET", job).text
    assert "HUSH" not in player.send("GET", job).text
    assert dm.post(f"{job}/advance")["phase"] == "site"
    dm.post(f"{job}/finish", outcome="completed", pay=500, upkeep=False)

    at_home = player.get(her)
    assert (at_home["job"], at_home["hp"]) == (None, wren["hp_max"])
    assert at_home["copper"] == wren["copper"] + 500
    logged = [event["action"] for event in player.all(f"events?after={start}")]
    assert logged == ["use-item", "end-fight", "advance", "advance", "finish"]


def finish_the_barrow(dm, player):
    """Ilo is in a fight at the end of the job, and has marked her rope in it."""
    ilo, barrow = dm.find("characters", "Ilo Varèse"), dm.find("jobs", "The Barrow")
    her = f"characters/{ilo['id']}"
    rope = dm.find(f"{her}/items", "Rope")

    dm.post("end-fight", rolls=real((8, 1)))
    assert player.get(f"items/{rope['id']}")["boxes"] == rope["boxes"] - 1
    assert dm.post(f"jobs/{barrow['id']}/finish", outcome="completed")["phase"] == "ended"
    assert player.get(her)["job"] is None
