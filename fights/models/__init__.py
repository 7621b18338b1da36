from fights.models.ask import Ask
from fights.models.combatant import Combatant
from fights.models.secrets import Creature, Foe

__all__ = ["Ask", "Combatant", "Creature", "Foe"]
