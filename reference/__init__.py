"""The rules as one campaign plays them. The prose is in `templates/reference/`."""
