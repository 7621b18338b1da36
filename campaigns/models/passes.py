"""Where the first migration, which is released and cannot change, finds `new_code`."""

from campaigns.models.invitation import new_code

__all__ = ["new_code"]
