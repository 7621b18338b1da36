"""Sheets, items, carriers, home, trackers, effects, rests, fights and days."""
