"""What Foundry's short keys stand for."""

from rules.abilities import Skill
from rules.wares import Property

SKILLS = {
    "acr": Skill.ACROBATICS,
    "ani": Skill.ANIMAL_HANDLING,
    "arc": Skill.ARCANA,
    "ath": Skill.ATHLETICS,
    "dec": Skill.DECEPTION,
    "his": Skill.HISTORY,
    "ins": Skill.INSIGHT,
    "itm": Skill.INTIMIDATION,
    "inv": Skill.INVESTIGATION,
    "med": Skill.MEDICINE,
    "nat": Skill.NATURE,
    "prc": Skill.PERCEPTION,
    "prf": Skill.PERFORMANCE,
    "per": Skill.PERSUASION,
    "rel": Skill.RELIGION,
    "slt": Skill.SLEIGHT_OF_HAND,
    "ste": Skill.STEALTH,
    "sur": Skill.SURVIVAL,
}

# A key that is already the name, such as "lute" or "rapier", is not listed.
TOOLS = {
    "air": "Vehicles (air)",
    "alchemist": "Alchemist's supplies",
    "art": "Artisan's tools",
    "brewer": "Brewer's supplies",
    "calligrapher": "Calligrapher's supplies",
    "card": "Playing card set",
    "carpenter": "Carpenter's tools",
    "cartographer": "Cartographer's tools",
    "chess": "Chess set",
    "cobbler": "Cobbler's tools",
    "cook": "Cook's utensils",
    "dice": "Dice set",
    "disg": "Disguise kit",
    "forg": "Forgery kit",
    "game": "Gaming sets",
    "glassblower": "Glassblower's tools",
    "herb": "Herbalism kit",
    "jeweler": "Jeweler's tools",
    "land": "Vehicles (land)",
    "leatherworker": "Leatherworker's tools",
    "mason": "Mason's tools",
    "music": "Musical instruments",
    "navg": "Navigator's tools",
    "painter": "Painter's supplies",
    "panflute": "Pan flute",
    "pois": "Poisoner's kit",
    "potter": "Potter's tools",
    "smith": "Smith's tools",
    "space": "Vehicles (space)",
    "thief": "Thieves' tools",
    "tinker": "Tinker's tools",
    "vehicle": "Vehicles",
    "water": "Vehicles (water)",
    "weaver": "Weaver's tools",
    "woodcarver": "Woodcarver's tools",
}

WEAPONS = {
    "sim": "simple",
    "mar": "martial",
    "handcrossbow": "Hand crossbow",
    "heavycrossbow": "Heavy crossbow",
    "lightcrossbow": "Light crossbow",
    "lighthammer": "Light hammer",
    "warpick": "War pick",
}

ARMOURS = {
    "chainmail": "Chain mail",
    "chainshirt": "Chain shirt",
    "halfplate": "Half plate armour",
    "ringmail": "Ring mail",
    "scalemail": "Scale mail",
    "studded": "Studded leather armour",
}

AMMUNITION = {
    "arrow": "Arrows",
    "blowgunNeedle": "Needles",
    "crossbowBolt": "Bolts",
    "slingBullet": "Sling bullets",
}

PROPERTIES = {
    "amm": Property.AMMUNITION,
    "fin": Property.FINESSE,
    "hvy": Property.HEAVY,
    "lgt": Property.LIGHT,
    "lod": Property.LOADING,
    "rch": Property.REACH,
    "spc": Property.SPECIAL,
    "thr": Property.THROWN,
    "two": Property.TWO_HANDED,
    "ver": Property.VERSATILE,
}

CONDITIONS = (
    *("blinded", "charmed", "deafened", "frightened", "grappled", "incapacitated", "invisible"),
    *("paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious"),
)

# Foundry's own icons, which dnd5e used before 3.0.
OLD_STATUSES = {
    "blind": "blinded",
    "deaf": "deafened",
    "fear": "frightened",
    "paralysis": "paralyzed",
    "poison": "poisoned",
    "restrain": "restrained",
    "sleep": "unconscious",
    "sleeping": "unconscious",
    "stun": "stunned",
}
