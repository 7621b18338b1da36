"""A whole campaign as a file, and back again."""
