"""A line to remind the DM of each common trait or action whose figures are only its name."""

from rules.words import match_key

GISTS = {
    "Aggressive": "A bonus action closes on an enemy, at full speed.",
    "Amorphous": "Slips through an inch-wide gap.",
    "Amphibious": "At home in air and water.",
    "Blood Frenzy": "Advantage against anyone who is hurt.",
    "Brave": "Advantage on saves against fear.",
    "Charge": "A straight run-up adds damage, and may knock the target down.",
    "Cunning Action": "Dashes, disengages or hides as a bonus action.",
    "Dark Devotion": "Advantage on saves against charm and fear.",
    "Death Burst": "Explodes when it falls: those close by must save.",
    "Devil's Sight": "Sees through magical darkness.",
    "Echolocation": "Deafen it, and it is blind.",
    "False Appearance": "Passes for scenery until it moves.",
    "Fire Aura": "Burns whoever stays beside it.",
    "Flyby": "Flies out of reach without drawing an attack.",
    "Heated Body": "Burns whoever hits it from close by.",
    "Hold Breath": "Can stay under water a long while.",
    "Immutable Form": "Nothing can change its shape.",
    "Incorporeal Movement": "Passes through walls, but is hurt if it stops in one.",
    "Legendary Resistance": "Turns a failed save into a success.",
    "Magic Resistance": "Advantage on saves against magic.",
    "Magic Weapons": "Its blows count as magical.",
    "Martial Advantage": "Once a turn, more damage to a target that its ally is beside.",
    "Nimble Escape": "Disengages or hides as a bonus action.",
    "Pack Tactics": "Advantage against a target that its ally is beside.",
    "Parry": "Raises its AC against one melee blow.",
    "Pounce": "Leaps in, and follows up with an attack.",
    "Reckless": "May take advantage in melee, and then gives it.",
    "Regeneration": "Heals as its turn starts, unless its bane has hurt it.",
    "Rejuvenation": "Comes back, days later, unless the cause is dealt with.",
    "Relentless": "Once, a small blow that would fell it leaves it 1 HP.",
    "Shapechanger": "Takes another form with an action.",
    "Siege Monster": "Double damage to walls and objects.",
    "Sneak Attack": "Once a turn, more damage with advantage or an ally close.",
    "Spider Climb": "Walks on walls and ceilings.",
    "Stench": "Whoever starts a turn beside it saves, or is poisoned.",
    "Sunlight Sensitivity": "Disadvantage in sunlight.",
    "Swarm": "Shares others’ spaces, cannot heal, and bites less when bloodied.",
    "Trampling Charge": "A straight run-up may knock the target down, for another attack.",
    "Undead Fortitude": "At 0 HP, a CON save (5 + damage) leaves 1. Not if radiant or critical.",
    "Water Breathing": "Cannot breathe air.",
    "Web Walker": "Webs do not slow it.",
}
BY_KEY = {match_key(name): gist for name, gist in GISTS.items()}


def gist_of(name: str) -> str:
    key = match_key(name)
    return BY_KEY.get(key, "Advantage on Perception by that sense." if key[:5] == "keen " else "")
