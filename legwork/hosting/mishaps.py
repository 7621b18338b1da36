"""What a command says, in place of a traceback, when the machine or the database is at fault."""

import sqlite3

import psycopg
from django import db
from django.core.exceptions import ImproperlyConfigured
from django.db.migrations.exceptions import MigrationSchemaMissing

from legwork.hosting.database import sqlite_file
from legwork.hosting.full_disk import DISK_FULL, causes_of, is_disk_full

DATABASE_ERRORS = (db.Error, psycopg.Error, sqlite3.Error, MigrationSchemaMissing)
MISHAPS = (*DATABASE_ERRORS, ImproperlyConfigured, OSError)

RESTORE = "It is damaged, or is not Legwork's. Check DATABASE_URL, or restore a backup."
GIVE_ACCESS = "Its folder must exist, and this user must be able to write to both."
SQLITE_CURES = {
    sqlite3.SQLITE_BUSY: "Another program is holding it. Close that, and try again.",
    sqlite3.SQLITE_CANTOPEN: GIVE_ACCESS,
    sqlite3.SQLITE_READONLY: GIVE_ACCESS,
    sqlite3.SQLITE_CORRUPT: RESTORE,
    sqlite3.SQLITE_NOTADB: RESTORE,
}
PRIMARY_CODE = 0xFF  # the rest of an SQLite code is detail


def explain(error: Exception) -> str:
    if is_disk_full(error):
        return DISK_FULL
    if not isinstance(error, DATABASE_ERRORS):
        return f"Legwork cannot go on: {error}"
    name = sqlite_file() or db.connection.settings_dict["NAME"]
    drivers = (each for each in causes_of(error) if isinstance(each, psycopg.Error | sqlite3.Error))
    cause = next(drivers, error)
    reason = str(cause).partition("\n")[0].rstrip(".")
    return f"Cannot use the database {name}: {reason}. {cure_for(cause)}"


def cure_for(cause: Exception) -> str:
    database = db.connection.settings_dict
    match cause:
        case psycopg.errors.InsufficientPrivilege():
            return (
                "The user in DATABASE_URL must own the database and its tables. As a superuser, "
                f'run: ALTER DATABASE "{database["NAME"]}" OWNER TO "{database["USER"]}"; '
                "and restore any dump as that user."
            )
        case psycopg.errors.DuplicateTable():
            return "It holds another program's tables. Give Legwork a database of its own."
        case sqlite3.Error(sqlite_errorcode=code) if code & PRIMARY_CODE in SQLITE_CURES:
            return SQLITE_CURES[code & PRIMARY_CODE]
    return "Check DATABASE_URL and LEGWORK_DATA_DIR, or add --traceback to see more."
