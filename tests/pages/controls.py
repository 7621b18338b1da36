"""Reads a page's links, buttons and forms, and what a browser would send for each."""

import json
from dataclasses import dataclass, field
from html.parser import HTMLParser

SCENE_TABS = "stage"  # radio buttons in no form, which are never sent
TYPED = {
    "amount": "3",
    "copper": "1 gp",
    "formula": "d6",
    "url": "https://discord.com/api/webhooks/123456789012345678/" + "a" * 68,
}


@dataclass
class Form:
    values: list = field(default_factory=list)
    typed: list = field(default_factory=list)  # the names of those that take typing
    takes_a_file: bool = False


@dataclass
class Post:
    url: str
    form: Form
    own: list

    @property
    def values(self):
        sent = {}
        for name, value in self.form.values + self.own:
            sent.setdefault(name, []).append(value)
        return sent


class Controls(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.links, self.posts, self.parts = [], [], []
        self.form, self.form_post, self.select, self.textarea = Form(), None, None, None
        self.in_a_spare = False
        self.feed(html)

    def handle_starttag(self, tag, pairs):
        attributes = dict(pairs)
        if tag == "form":
            self.form = Form()
        if link := attributes.get("hx-get") or (tag == "a" and attributes["href"]):
            self.links.append(link)
        self.in_a_spare |= tag == "template"
        if "data-live" in attributes and not self.in_a_spare:
            self.parts.append(attributes["id"])
        if url := attributes.get("hx-post"):
            own = json.loads(attributes.get("hx-vals", "{}"))
            self.posts.append(Post(url, self.form, list(own.items())))
            if tag == "form":
                self.form_post = self.posts[-1]
        if tag == "option" and self.select:
            self.note_option(attributes)
        elif "name" in attributes and tag != "meta" and attributes["name"] != SCENE_TABS:
            self.note_input(tag, attributes)

    def note_input(self, tag, attributes):
        name, kind, value = attributes["name"], attributes.get("type"), attributes.get("value", "")
        if tag == "textarea" or (tag == "input" and kind in (None, "number")):
            self.form.typed.append(name)
        if tag == "button":
            if post := self.form_post:
                self.posts.append(Post(post.url, self.form, [*post.own, (name, value)]))
        elif tag == "select":
            self.select = [name, None]
        elif tag == "textarea":
            self.textarea = [name, "Lantern" if "required" in attributes else ""]
        elif kind == "file":
            self.form.takes_a_file = True
        elif kind not in ("checkbox", "radio") or "checked" in attributes:
            if not value and ("required" in attributes or "autofocus" in attributes):
                is_a_webhook = self.form_post and self.form_post.url.endswith("add-webhook")
                typed = "http://127.0.0.1/hook" if is_a_webhook else TYPED.get(name, "Lantern")
                value = "1" if kind == "number" else typed
            self.form.values.append((name, value))

    def note_option(self, attributes):
        if self.select[1] is None or "selected" in attributes:
            self.select[1] = attributes["value"]

    def handle_data(self, text):
        if self.textarea:
            self.textarea[1] += text.removeprefix("\n")

    def handle_endtag(self, tag):
        self.in_a_spare &= tag != "template"
        if tag == "form":
            self.form, self.form_post = Form(), None
        elif tag in ("select", "textarea") and (chosen := self.select or self.textarea):
            self.form.values.append((chosen[0], chosen[1] or ""))
            self.select = self.textarea = None
