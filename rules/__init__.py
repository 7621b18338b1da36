"""The game as plain Python: values and a `Dice` in; values out, or a `Refusal`."""
