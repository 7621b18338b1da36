"""Making jobs, scenes and finds from the prose in `rules/stock/`, which docs/writing.md describes.

What is drawn here comes from a `Random`, and never from the table's dice.
"""
