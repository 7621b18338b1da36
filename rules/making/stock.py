"""Reading the stock. Each file is read when it is first wanted."""

import tomllib
from dataclasses import is_dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from rules.abilities import Ability
from rules.legs import RESULTS
from rules.making.entries import Entry, SiteStock, StockClient, StockFind
from rules.scenes import SceneKind, Site

STOCK = files("rules") / "stock"
FOLDERS = {SceneKind.LEG: "legs", SceneKind.COMPLICATION: "complications"}

FindsByCheck = dict[str, dict[int, list[StockFind]]]
hints_of = cache(get_type_hints)


def built(kind: Any, value: Any) -> Any:
    """Make a value from TOML into the type that an entry's field declares."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return built(inner[0], value)
    if origin is list:
        return [built(inner[0], each) for each in value]
    if origin is dict:
        return {built(inner[0], key): built(inner[1], each) for key, each in value.items()}
    if not is_dataclass(kind):
        return kind(value)
    return entry_from(kind, value)


def entry_from(kind: Any, value: dict[str, Any]) -> Any:
    try:
        return kind(**{key: built(hints_of(kind)[key], each) for key, each in value.items()})
    except (KeyError, TypeError, ValueError) as mistake:
        mistake.add_note(f"in {value.get('title', kind)}")
        raise


def read(path: Traversable, kind: Any) -> Any:
    try:
        return built(kind, tomllib.loads(path.read_text("utf-8")))
    except (KeyError, TypeError, ValueError) as mistake:
        mistake.add_note(f"in {path.name}")
        raise


def scenes_in(path: Traversable) -> list[Entry]:
    entries: list[Entry] = read(path, dict[str, list[Entry]])["scene"]
    return entries


@cache
def scenes(kind: SceneKind) -> list[Entry]:
    paths = sorted((STOCK / FOLDERS[kind]).iterdir(), key=lambda path: path.name)
    return [entry for path in paths if path.name.endswith(".toml") for entry in scenes_in(path)]


@cache
def results(kind: SceneKind) -> dict[int, list[Entry]]:
    return {face: [e for e in scenes(kind) if e.result == face] for face in range(1, RESULTS + 1)}


@cache
def site_stock(site: Site) -> SiteStock:
    stock: SiteStock = read(STOCK / "sites" / f"{site}.toml", SiteStock)
    return stock


def entry_titled(title: str, kind: SceneKind) -> Entry | None:
    """Find what a scene was drawn from, if it was, and if the stock still has it."""
    if not title:
        return None
    if kind is not SceneKind.SITE:
        return next((each for each in scenes(kind) if each.title == title), None)
    parts = map(site_stock, Site)
    entries = (entry for each in parts for entry in (*each.plot, *each.approach, *each.room))
    return next((each for each in entries if each.title == title), None)


@cache
def finds(site: Site | None) -> FindsByCheck:
    found: FindsByCheck = read(STOCK / "finds" / f"{site or 'any'}.toml", FindsByCheck)
    return found


@cache
def clients() -> dict[str, StockClient]:
    written = read(STOCK / "clients.toml", dict[str, list[StockClient]])
    return {each.name: each for each in written["client"]}


@cache
def twists() -> dict[Ability, dict[str, list[str]]]:
    by_ability = dict[Ability, dict[str, list[str]]]
    written: dict[Ability, dict[str, list[str]]] = read(STOCK / "twists.toml", by_ability)
    return written
