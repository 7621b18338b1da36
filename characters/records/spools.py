"""A list and a set that are kept in temporary files, for what may be too large for memory."""

import os
import pickle
import sqlite3
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import Any
from uuid import UUID
from weakref import finalize


class Spool:
    def __init__(self) -> None:
        self.file, self.length = TemporaryFile(), 0  # noqa: SIM115
        finalize(self, self.file.close)

    def append(self, value: Any) -> None:
        self.file.seek(0, os.SEEK_END)
        pickle.dump(value, self.file)
        self.length += 1

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Any]:
        place = 0
        for _ in range(self.length):
            self.file.seek(place)
            value, place = pickle.load(self.file), self.file.tell()
            yield value


class IdsOnDisk:
    def __init__(self) -> None:
        self.database = sqlite3.connect("", check_same_thread=False)  # "" is a temporary file
        self.database.execute("CREATE TABLE ids (id PRIMARY KEY) WITHOUT ROWID")
        finalize(self, self.database.close)

    def add(self, row_id: UUID) -> None:
        self.database.execute("INSERT INTO ids VALUES (?)", [row_id.bytes])

    def __contains__(self, row_id: UUID) -> bool:
        return any(self.database.execute("SELECT 1 FROM ids WHERE id = ?", [row_id.bytes]))
