"""Members, invitations, tokens, and the write path: actions, the log, undo and the live stream."""
