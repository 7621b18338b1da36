"""One person at a browser. Taps are made by script, which every driver can do."""

import os
import time
from pathlib import Path

from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.audit import SPILLS

SECONDS_OF_PATIENCE = 30
SECONDS_BETWEEN_TAPS = 0.55  # or two would be taken for a double tap
FRONT = """const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const isShown = each => each.getClientRects().length;"""
TAP = f"""{FRONT}
    if (document.readyState !== "complete") return false;
    const control = [...front.querySelectorAll("button, a, label")].filter(isShown)
        .find(each => (each.ariaLabel ?? each.innerText).trim().startsWith(arguments[0]));
    if (!control) return false;
    control.scrollIntoView({{block: "center"}});
    const {{x, y, width, height}} = control.getBoundingClientRect();
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return false;
    control.click();
    return true;"""
FILL = f"""{FRONT}
    const input = [...front.querySelectorAll(`[name=${{arguments[0]}}]`)].find(isShown);
    if (!input) return false;
    input.value = arguments[1];
    input.dispatchEvent(new Event("change", {{bubbles: true}}));
    return true;"""
SEES = "return document.querySelector(arguments[1])?.textContent.includes(arguments[0])"
ICONS_ARE_DRAWN = """return [...document.querySelectorAll(".icon, .die")]
    .filter(each => each.checkVisibility()).every(each => each.getBBox().width > 0)"""


class Driven:
    def __init__(self, browser):
        self.browser = browser

    def until(self, script, *values):
        wait = WebDriverWait(self.browser, SECONDS_OF_PATIENCE, poll_frequency=0.1)
        wait.until(lambda browser: browser.execute_script(script, *values), values or script)

    def tap(self, *names):
        """Only where nothing covers the control."""
        for name in names:
            time.sleep(SECONDS_BETWEEN_TAPS)
            self.until(TAP, name)

    def fill(self, name, text):
        self.until(FILL, name, text)

    def sees(self, text, within="body"):
        self.until(SEES, text, within)

    def check(self, screen):
        self.until(ICONS_ARE_DRAWN)
        assert not self.browser.execute_script(f"return {SPILLS}"), f"{screen} scrolls sideways"
        if folder := os.environ.get("SCREENSHOTS"):
            self.browser.save_screenshot(Path(folder) / f"{self.browser.name} {screen}.png")
