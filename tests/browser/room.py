"""The devices round a table, which reach the server by host name over plain HTTP."""

from tests.browser.seats import Seat

HOST = "table.test"
LAPTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 760}


class Room:
    """A window is costly to open, so each device keeps its own from test to test."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.devices, self.in_use = {}, set()

    def begin(self, test):
        self.test = test

    def clear(self):
        """Sign everyone out, and return the errors in their consoles."""
        seats, self.in_use = self.in_use, set()
        return [error for seat in seats for error in seat.leave()]

    def replace(self, seat):
        """Throw away a device that a test has changed for good."""
        self.in_use.remove(seat)
        self.devices = {name: each for name, each in self.devices.items() if each is not seat}
        seat.page.context.close()

    def laptop(self):
        return self.device("laptop", LAPTOP, "dark")

    def phone(self, theme="dark"):
        return self.device(f"{theme} phone", PHONE, theme)

    def touchscreen(self):
        return self.device("touchscreen", PHONE, "dark", has_touch=True, is_mobile=True)

    def device(self, name, viewport, theme, **traits):
        if name not in self.devices:
            context = self.browser.new_context(
                base_url=self.url,
                viewport=viewport,
                color_scheme=theme,
                reduced_motion="reduce",
                **traits,
            )
            self.devices[name] = Seat(context.new_page(), self)
        self.in_use.add(self.devices[name])
        return self.devices[name]
