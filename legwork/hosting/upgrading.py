"""Bringing the database up to date, wholly or not at all."""

from typing import Any

import psycopg
from django.core.management import CommandError, call_command
from django.core.management.commands import migrate as django_migrate
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

OWN_APPS = ("accounts", "campaigns", "characters", "jobs")
MIGRATION_LOCK = 0x4C6567776F726B  # "Legwork"


def migrate() -> None:
    """Commands that start together take turns: by this lock, or by SQLite's one writer."""
    if connection.vendor != "postgresql":
        migrate_forwards()
        return
    with line_to_postgres() as line:
        line.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])  # held until it closes
        migrate_forwards()


def migrate_forwards() -> None:
    executor = MigrationExecutor(connection)
    refuse_if_newer(executor.loader)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    # Django notes a migration after committing it, and a stop between the two is past mending.
    # SQLite can put off its checks of foreign keys only from outside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        try:
            call_command(MigrateInOneTransaction(), verbosity=0)
        except KeyboardInterrupt as interruption:
            interruption.add_note("The database is as it was. Run the command again to migrate it.")
            raise


class MigrateInOneTransaction(django_migrate.Command):
    def migration_progress_callback(self, action: str, *args: Any, **options: Any) -> None:
        """Postgres will not alter a table while an earlier migration's rows await their checks."""
        if action == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()


def refuse_if_newer(loader: MigrationLoader) -> None:
    """Older code would start on a newer database, and fail only in the middle of a game."""
    known = set(loader.disk_migrations)
    known.update(*(each.replaces for each in loader.disk_migrations.values()))
    for app, name in sorted(set(loader.applied_migrations) - known):
        if app in OWN_APPS:
            raise CommandError(
                f"The database is from a newer version of Legwork (it has {app}.{name}). "
                "Install that version, or restore a backup from before the upgrade."
            )


def line_to_postgres() -> psycopg.Connection:
    """Connect past the pool, which would wait, and then not say what was wrong."""
    options = connection.get_connection_params()
    try:
        return psycopg.connect(**options, autocommit=True)
    except psycopg.Error as error:
        raise CommandError(
            f"The database cannot be reached: {str(error).strip()}\n"
            "Check DATABASE_URL, that Postgres is running, and that the database exists."
        ) from None
