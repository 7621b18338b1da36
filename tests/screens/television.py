"""A television: a browser that is signed in as nobody."""

import html
import re

from django.test import Client

from tests.people.visitors import path_of


class Television:
    def __init__(self, table, **values):
        self.made = table.dm.post("screens", **values)
        self.path, self.address = f"screens/{self.made['id']}", path_of(self.made["url"])

    def page(self):
        response = Client().get(self.address)
        assert response.status_code == 200
        return response.text

    def words(self):
        shown = self.page().partition("<main")[2].partition(">")[2]
        return " ".join(
            html.unescape(re.sub(r"</?b>", "", re.sub(r"<(?!/?b>).*?>", " ", shown))).split()
        )


def type_in(code, **request):
    return Client().post("/tv", {"code": code}, **request)
