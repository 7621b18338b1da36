"""Fights with turns: the order, foes, the bestiary, and rolls that the DM asks for."""
