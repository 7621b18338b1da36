from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection


class Command(BaseCommand):
    help = "Copy the SQLite data to a new folder, even in mid-game. Serve that folder to restore."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This copies SQLite only. Back Postgres up with pg_dump.")
        source = Path(connection.settings_dict["NAME"])
        if not source.is_file():
            raise CommandError(f"There is no database at {source}. Check LEGWORK_DATA_DIR.")
        try:
            folder.mkdir(mode=0o700, parents=True)
            (folder / "secret_key").touch(mode=0o600)
            (folder / "secret_key").write_text(settings.SECRET_KEY)
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(folder / "legwork.sqlite3")])
        except (OSError, DatabaseError) as error:
            raise CommandError(f"Cannot back up to {folder}: {error}") from None
        self.stdout.write(f"Backed up to {folder}")
