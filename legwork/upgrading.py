import psycopg
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader

OWN_APPS = ("accounts", "campaigns", "characters", "jobs")
MIGRATION_LOCK = 0x4C6567776F726B  # "Legwork"


def migrate() -> None:
    """Bring the database up to date. Servers that start together on Postgres take turns."""
    if connection.vendor == "postgresql":
        with line_to_postgres() as line:
            line.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])  # held until it closes
            migrate_forwards()
        return
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        raise CommandError(f"Cannot open {connection.settings_dict['NAME']}: {error}.") from None
    migrate_forwards()


def migrate_forwards() -> None:
    """Older code would start on a newer database, and fail only in the middle of a game."""
    loader = MigrationLoader(connection)
    known = set(loader.disk_migrations)
    known.update(*(each.replaces for each in loader.disk_migrations.values()))
    for app, name in sorted(set(loader.applied_migrations) - known):
        if app in OWN_APPS:
            raise CommandError(
                f"The database is from a newer version of Legwork (it has {app}.{name}). "
                "Install that version, or restore a backup from before the upgrade."
            )
    call_command("migrate", verbosity=0)


def line_to_postgres() -> psycopg.Connection:
    """Connect past the pool, which would wait, and then not say what was wrong."""
    options = connection.get_connection_params()
    try:
        return psycopg.connect(**options, autocommit=True)
    except psycopg.Error as error:
        raise CommandError(f"The database cannot be reached: {error}") from None
