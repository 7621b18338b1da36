import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from legwork.hosting.backing_up import back_up
from legwork.hosting.database import refuse_if_missing, sqlite_file
from legwork.hosting.full_disk import is_disk_full


class Command(BaseCommand):
    help = "Copy the SQLite data to a new folder, even in mid-game. Serve that folder to restore."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        source = sqlite_file()
        if source is None:
            raise CommandError("This copies SQLite only. Back Postgres up with pg_dump.")
        refuse_if_missing()
        if folder.exists():
            raise CommandError(f"{folder} is there already. Name a new folder for each backup.")
        try:
            back_up(source, settings.SECRET_KEY, folder)
        except (OSError, sqlite3.Error) as error:
            reason = f"Cannot copy {source} to {folder}: {error}."
            if is_disk_full(error):
                reason = f"The disk is full at {folder}. Free some space, or name another disk."
            raise CommandError(f"No backup was made. {reason}") from None
        self.stdout.write(f"Backed up to {folder}")
