"""A device's connection, and the ways in which it goes wrong."""

from contextlib import suppress

from playwright.sync_api import Error


class Wifi:
    def __init__(self, page):
        self.page, self.devtools = page, page.context.new_cdp_session(page)
        self.devtools.on("Fetch.requestPaused", self.cut)
        self.lost = 0

    def cut(self, paused):
        request = {"requestId": paused["requestId"]}
        with suppress(Error):  # the page may have gone, and its request with it
            if paused["request"]["method"] == "POST":
                self.lost += 1
                self.devtools.send("Fetch.failRequest", request | {"errorReason": "Failed"})
            else:
                self.devtools.send("Fetch.continueRequest", request)

    def works(self):
        self.devtools.send("Fetch.disable")
        self.is_slow(0)
        self.page.context.set_offline(False)

    def is_down(self):
        self.page.context.set_offline(True)

    def is_slow(self, milliseconds):
        speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
        conditions = {"offline": False, "latency": milliseconds, **speeds}
        self.devtools.send("Network.enable")
        self.devtools.send("Network.emulateNetworkConditions", conditions)

    def loses_taps(self, pattern="*/do/*"):
        """Pages load, but no tap reaches the server."""
        self.lose("Request", pattern)

    def loses_replies(self, pattern="*/do/*"):
        """Taps reach the server, but no answer comes back."""
        self.lose("Response", pattern)

    def lose(self, stage, pattern):
        self.devtools.send(
            "Fetch.enable", {"patterns": [{"urlPattern": pattern, "requestStage": stage}]}
        )
        self.page.context.set_offline(False)
