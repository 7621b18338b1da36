"""A table with something on every page, where everything has an awkward name."""

from types import SimpleNamespace

PURSE = "130 gp 9 sp 8 cp"


def fill_the_table(table, named):
    """Play one job and offer another. `named` turns a plain name into the one to use."""
    dm, ann, sheet = table.dm, table.ann, table.sheet
    dm.patch("", name=named("Marches"))
    dm.patch("home", name=named("Lantern"))
    dm.patch(f"members/{ann.member_id}", name=named("Ann"))
    dm.patch(sheet, name=named("Wren"), copper=PURSE, background=named("Guide"))
    bram = table.bob.post("characters", name=named("Bram"))
    item = ann.post(f"{sheet}/items", name=named("Darts"), die="d4", traits={"group": "ammunition"})
    ann.post(f"{sheet}/items", name=named("Blade"), traits={"damage": "1d8"})
    ann.post(f"{sheet}/trackers", name=named("Rage"), maximum=3)
    dm.post("home/stash", name=named("Oil"), quantity=2)
    client = dm.post("clients", name=named("Reeve"))
    terms = {"leg_count": 3, "pay": "120 gp", "client": client["id"]}
    done, offered = (
        f"jobs/{dm.post('jobs', title=named(title), **terms)['id']}" for title in ("Mill", "Road")
    )
    party = [table.wren["id"], bram["id"]]
    dm.post(f"{done}/depart", party=party)
    ann.patch(f"items/{item['id']}", die="last")
    dm.post(f"{done}/finish", outcome="completed")
    ann.post(f"{sheet}/effects", name=named("Sprain"))
    dm.post(f"{offered}/offer")
    return SimpleNamespace(done=done, offered=offered, party=party)
