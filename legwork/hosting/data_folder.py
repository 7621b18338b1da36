"""The folder that holds the SQLite database and the secret key."""

import os
import secrets
import sys
from pathlib import Path

from filelock import FileLock

from legwork.hosting.full_disk import DISK_FULL, is_disk_full

DATABASE_FILE, KEY_FILE = "legwork.sqlite3", "secret_key"
KEY_BYTES = 48


def in_folder(folder: Path, name: str) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise unusable(folder, error) from None
    return folder / name


def stored_secret_key(folder: Path) -> str:
    """Read the key, or make it. With a key in place, nothing is written."""
    path = in_folder(folder, KEY_FILE)
    try:
        if not has_key(path):
            with FileLock(f"{path}.lock"):  # servers that start together must agree on one
                if not has_key(path):
                    make_key(path)
        return path.read_text()
    except OSError as error:
        raise unusable(folder, error) from None
    except UnicodeError:
        raise SystemExit(f"{path} is damaged. Put it back from a backup.") from None


def has_key(path: Path) -> bool:
    return path.exists() and bool(path.read_text().strip())


def make_key(path: Path) -> None:
    write_whole(path, secrets.token_urlsafe(KEY_BYTES))  # nothing that a shell or .env expands
    if path.with_name(DATABASE_FILE).exists():
        print(
            f"The secret key was missing from {path}, so a new one was made, which signs "
            "everyone out. To undo that, put the old file back, or set LEGWORK_SECRET_KEY to it.",
            file=sys.stderr,
        )


def write_whole(path: Path, text: str) -> None:
    """Write a file that only its owner can read, whole or not at all."""
    draft = path.with_suffix(".partial")
    try:
        draft.touch(mode=0o600)
        draft.write_text(text)
        flush_to_disk(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def flush_to_disk(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file)


def unusable(folder: Path, error: OSError) -> SystemExit:
    if is_disk_full(error):
        return SystemExit(f"Cannot write to {folder}. {DISK_FULL}")
    return SystemExit(
        f"LEGWORK_DATA_DIR must be a folder that this user can read and write, not {folder} "
        f"({error.strerror})."
    )
