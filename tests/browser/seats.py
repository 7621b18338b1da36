"""One person at a real browser."""

import html
import re
from http.cookies import SimpleCookie

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.wifi import Wifi

PATIENCE_MS = 30_000  # only so that a fault ends its test
expect.set_options(timeout=PATIENCE_MS)
LOST_REQUESTS = "net::ERR_|^htmx:(afterRequest|sendError)"
TAPS = """Object.keys(localStorage).filter(name => name.startsWith("tap "))
    .map(name => JSON.parse(localStorage[name]))"""
NOTHING_IS_ON_ITS_WAY = f"""() => {TAPS}.every(tap => tap.pad || tap.refusal)
    && !document.querySelector(".htmx-request")"""
# A person does not tap one spot twice in half a second unless by mistake, but a script would.
UNTIL_NO_DOUBLE_TAP = """control => new Promise(done => {
    control?.scrollIntoViewIfNeeded();
    const last = JSON.parse(sessionStorage["last tap"] ?? "null");
    const box = control?.getBoundingClientRect();
    const away = box && last && [box.x + box.width / 2 - last.x, box.y + box.height / 2 - last.y];
    const counts = last?.counts && control?.matches("[data-counts]");
    const isFree = !last || counts || (away && Math.hypot(...away) > 60);
    setTimeout(done, isFree ? 0 : last.at + 520 - Date.now());
})"""


class Seat:
    def __init__(self, page, room):
        self.room, self.errors, self.forgiven = room, [], []
        self.look_at(page)

    def look_at(self, page):
        self.page, self.wifi = page, Wifi(page)
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", self.note_message)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def signed_in(self, person, path=""):
        """Open a campaign's page as one of the cast, and wait until it follows the table."""
        session = SimpleCookie(person.cookies["Cookie"])["sessionid"].value
        cookie = {"name": "sessionid", "value": session, "url": self.room.url}
        self.page.context.clear_cookies()
        self.page.context.add_cookies([cookie])
        self.page.goto(person.page(path))
        self.is_("live")
        return self

    def leave(self):
        """Leave nothing for the next test, and return the console's errors."""
        if self.page.url.startswith(self.room.url):
            self.page.evaluate("localStorage.clear(); sessionStorage.clear()")
        self.page.goto("about:blank")
        self.page.unroute_all()
        self.wifi.works()
        self.page.context.clear_cookies()
        errors = [
            error
            for error in self.errors
            if not any(re.search(pattern, error) for pattern in self.forgiven)
        ]
        self.errors, self.forgiven = [], []
        return errors

    def closes_the_tab_and_opens(self, address):
        old, self.page = self.page, self.page.context.new_page()
        old.close()
        self.look_at(self.page)
        self.page.goto(address)

    def note_message(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def forgive(self, pattern):
        """A browser logs every 4xx and lost request, even one that the test meant to cause."""
        self.forgiven.append(pattern)

    @property
    def front(self):
        """Return what can be reached: the topmost dialog, or else the page."""
        return self.page.locator(
            "#pad[open], body:not(:has(#pad[open])) #dialog[open], body:not(:has(dialog[open]))"
        )

    def control(self, name):
        named = {"name": name, "exact": True}
        return self.front.get_by_role("button", **named).or_(
            self.front.get_by_role("link", **named)
        )

    def tap(self, name):
        self.click(self.control(name).first)

    def click(self, control):
        self.page.wait_for_load_state()  # a button is drawn before its script has run
        control.evaluate(UNTIL_NO_DOUBLE_TAP)
        control.click()

    def turns_to(self, tab):
        self.click(self.page.locator("#tabs").get_by_role("link", name=tab))

    def opens(self, name):
        self.tap(name)
        expect(self.page.locator("#dialog")).to_be_visible()

    def play(self, name):
        """Tap, and wait for the action to be accepted."""
        self.accepted(lambda: self.tap(name))

    def refused(self, name, where):
        """Tap, and wait for a refusal in this part of the page."""
        self.forgive(r"(status of|Error Code) 409")
        self.tap(name)
        refusal = self.page.locator(f"{where} .refusal")
        expect(refusal).to_be_visible()
        return refusal

    def accepted(self, gesture):
        with self.page.expect_response(lambda reply: reply.request.method == "POST") as answer:
            gesture()
        assert answer.value.ok, answer.value.text()
        if "hx-redirect" in answer.value.headers:
            self.page.wait_for_url(f"**{answer.value.headers['hx-redirect']}")
        else:
            self.settles()

    def settles(self):
        """Wait until every tap has landed, or needs a die or a reader."""
        self.page.wait_for_function(NOTHING_IS_ON_ITS_WAY, polling=20)

    def roll(self, name, *faces):
        """Tap, and then enter these real dice on the pad."""
        self.play(name)
        for face in faces:
            self.enter_face(face)

    def enter_face(self, face):
        self.accepted(lambda: self.click(self.page.locator(f"#pad[open] button[value='{face}']")))

    def fill(self, label, text):
        self.front.get_by_label(label).filter(visible=True).first.fill(str(text))

    def pick(self, label):
        choice = self.front.get_by_label(label).filter(visible=True).first
        choice.evaluate(UNTIL_NO_DOUBLE_TAP)
        choice.check()

    def unfold(self, summary):
        self.click(self.front.locator("summary", has_text=summary).first)

    def close(self):
        self.page.keyboard.press("Escape")

    def sees(self, text, within="body"):
        expect(self.page.locator(within)).to_contain_text(text)

    def never_sees(self, text):
        assert text not in html.unescape(self.page.content())

    def use_dice(self, kind):
        self.accepted(lambda: self.page.get_by_label("Dice", exact=True).select_option(kind))

    def is_(self, state):
        """Wait until the page is live or offline, with no refresh on its way."""
        expect(self.page.locator("#live:not([aria-busy])")).to_have_attribute("data-state", state)

    def has_waiting(self, count):
        self.sees(f"{count} tap{'s' if count > 1 else ''} waiting", "#waiting summary")

    def pause(self):
        """Wait until the same tap again would not be taken for a double tap."""
        self.page.evaluate(UNTIL_NO_DOUBLE_TAP, None)

    def check(self, screen):
        audit(self.page, screen, self.room.test)
