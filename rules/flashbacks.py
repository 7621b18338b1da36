"""Single-use objects that a character turns out to have had with them all along."""

from rules.wares import Kind, Ware

FLASHBACK_ITEM = Ware("Flashback item", Kind.RESOURCE)
FLASHBACKS: dict[str, tuple[str, ...]] = {
    "any": (
        "A smoke pot: hides a 20-foot circle for a minute",
        "A flask of plum brandy: gives 1d6 temporary HP",
        "A purse of gilded lead: passes for 50 gp until somebody bites one",
        "A twist of pepper: throws tracking beasts off your scent",
    ),
    "barbarian": (
        "A grandmother's war paint: advantage on saves against fear for a fight",
        "A cracked aurochs horn: one blast sends nearby beasts running",
        "A slab of smoked bear heart: eat it to regain one Rage",
    ),
    "bard": (
        "An admirer's letter: gets you through one guarded door",
        "A scandalous verse, unpublished: buys one official's silence",
        "A silver lute string: play it until it snaps to regain a Bardic Inspiration",
    ),
    "cleric": (
        "A saint's knucklebone: turns one failed death save into a success",
        "A stub of altar candle: undead cannot cross its light for a minute",
        "A thimble of blessed oil: ends one poison or disease",
    ),
    "druid": (
        "A sleeping acorn: becomes a 30-foot oak where it is thrown",
        "A knot of wind: untie it to clear fog, smoke or gas",
        "A honeyed seed cake: one wild beast does you a favour for it",
    ),
    "fighter": (
        "A steel plate under the shirt: makes one critical hit an ordinary one",
        "An old campaign badge: one soldier looks the other way",
        "A barbed bolt on a line: anchors 60 feet of cord in wood or stone",
    ),
    "monk": (
        "A pinch of bitter tea: ends one charm or fright",
        "A paper crane: unfolds to carry you safely down one fall",
        "A teacher's sealed note: read it to reroll one failed Wisdom check",
    ),
    "paladin": (
        "A ribbon from a vigil: take one blow that was meant for an ally",
        "A white pennant: an honourable foe must stop and parley",
        "An oath seal: the wax cracks at the first lie told over it",
    ),
    "ranger": (
        "A whistling arrow: draws every sentry to where it lands",
        "A gland of musk: beasts take the party for their own for an hour",
        "A wire snare: holds the first creature through a gap for a round",
    ),
    "rogue": (
        "A soft tin key, cast from wax: opens one ordinary lock",
        "A passable copy: swap it for one small object",
        "A sleeping draught: one drinker dozes for ten minutes",
    ),
    "sorcerer": (
        "A bottled sneeze: hurls everyone within 10 feet back 10 more",
        "A scorched milk tooth: reroll one spell's damage",
        "A hailstone that never melted: freezes a 20-foot stretch of water",
    ),
    "warlock": (
        "Your patron's calling card: burn it for one true yes or no",
        "A borrowed shadow in a jar: one attack hits it in place of you",
        "A contract's torn corner: swallow it to regain one pact slot",
    ),
    "wizard": (
        "A scroll in your boot: casts one 1st-level spell from your book",
        "A stub of door chalk: opens a foot-thick wall for a round",
        "A page of old lecture notes: names one creature's weakness",
    ),
}
