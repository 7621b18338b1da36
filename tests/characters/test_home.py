from tests.characters.playing import GP, advance, come_home, named, said, sheet


def test_home_is_empty_until_the_dm_names_and_funds_it(table):
    home = table.ann.get("home")
    assert (home["copper"], home["upkeep"], home["stash"]) == (0, 0, [])
    table.ann.refused(403, "PATCH home", copper=GP)
    table.ann.refused(403, "POST home/stash", name="Gem")
    changed = table.dm.patch("home", name="The Leaky Keel", copper="3 gp")
    assert (changed["name"], changed["copper"]) == ("The Leaky Keel", 3 * GP)
    table.dm.undo(changed)
    assert table.ann.get("home") == home


def test_upkeep_is_paid_at_homecoming_or_else_owed(table):
    table.dm.patch("home", upkeep="2 gp")
    ilo, tam = sheet(table.ann, copper=5 * GP), sheet(table.bob, "Tam", copper=GP)
    come_home(table, table.depart(ilo))
    assert [(each["copper"], each["debt"]) for each in (ilo, tam)] == [(3 * GP, 0), (0, GP)]


def test_restocking_at_home_counts_against_the_job_just_done(table):
    ilo = sheet(table.ann)
    job = table.depart(ilo, pay=10 * GP)
    come_home(table, job)
    ilo.do("buy", name="Arrows")
    lines = [(f"jobs/{line['job']}", line["copper"]) for line in table.ann.all("ledger")]
    assert lines == [(job, 10 * GP), (job, -GP)]


def test_a_dm_adds_a_resource_that_plays_like_any_other(table):
    ware = {"name": "Troll salve", "price": "7 gp", "on_die": True, "heals": "1d6"}
    table.ann.refused(403, "POST catalogue", **ware)
    table.dm.post("catalogue", **ware)
    ilo = sheet(table.ann, copper=7 * GP, hp=1)
    ilo.do("buy", name="troll salves")
    assert ilo.item("Troll salve").do("use", (20, 1), (6, 4))["die"] == "d12"
    assert (ilo["hp"], ilo["copper"]) == (5, 0)
    table.dm.post("catalogue/reset", name="Troll salve")
    assert "catalogue has no" in ilo.rejects("buy", name="Troll salve")
    assert ilo.holdings() == {"Troll salve": "d12"}


def test_items_follow_the_catalogue_except_where_they_were_made_to_differ(supply_table):
    ilo = sheet(supply_table.ann)
    ilo.add("Tent")
    ilo.add("Tent", traits={"weight": 1})
    supply_table.dm.post("catalogue", name="Tent", weight=5)
    assert ilo["load"] == 5 + 1
    supply_table.dm.post("catalogue/reset", name="Tent")
    assert ilo["load"] == 2 + 1


def test_a_find_already_on_a_sheet_takes_the_price_that_the_dm_later_lists(table):
    ilo = sheet(table.ann)
    idol = ilo.add("jade idols")
    table.dm.post("catalogue", name="Jade idol", price="40 gp", stock=0)
    idol.do("sell")
    assert ilo["copper"] == 20 * GP


def test_one_tables_catalogue_is_its_own(table):
    table.dm.post("catalogue", name="Arrows", price=1)
    other = table.dm.post("/campaigns", name="Elsewhere")["id"]
    assert named(table.dm.all(f"/campaigns/{other}/catalogue"), "Arrows")["price"] == GP


def test_camp_actions_are_one_each_in_the_interlude_from_the_dms_list(table):
    table.dm.patch("home", camp_actions=["Keep watch", "Fish"])
    ilo = sheet(table.ann)
    job = table.depart(ilo)
    assert "without camp actions" in ilo.refuses("camp-action", name="Fish")
    table.house_rules(camp_actions=True)
    assert "interlude" in ilo.refuses("camp-action", name="Fish")
    table.ann.post(f"{job}/interlude")
    assert "Keep watch and Fish" in ilo.rejects("camp-action", name="Juggle")
    assert "Keep watch" in said(ilo.do("camp-action", name="keep WATCH"))
    assert "already" in ilo.refuses("camp-action", name="Fish")
    advance(table, job)
    assert "interlude" in ilo.refuses("camp-action", name="Fish")
