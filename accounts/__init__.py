"""The user model, and signing in."""
