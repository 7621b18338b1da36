"""What every screen is held to. Set SCREENSHOTS to a folder to keep a picture of each check."""

import os
import re
from itertools import count
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

SPILLS = """[document.documentElement, ...document.querySelectorAll("dialog[open]")]
    .some(each => each.scrollWidth > each.clientWidth)"""
ACCENTS = """[...([...document.querySelectorAll("dialog[open]")].at(-1) ?? document)
    .querySelectorAll("button, .button")]
    .filter(each => each.checkVisibility())
    .filter(each => getComputedStyle(each).backgroundColor === "rgb(240, 164, 60)")
    .map(each => each.textContent)"""
# What is behind a dialog has an audit of its own. Lesser rules could not fail, so are not run.
SERIOUS_FAULTS = """async () => {
    const serious = ({impact}) => ["serious", "critical"].includes(impact);
    const lesser = axe._audit.rules.filter(rule => rule.impact && !serious(rule));
    const rules = Object.fromEntries(lesser.map(({id}) => [id, {enabled: false}]));
    const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const options = {rules, resultTypes: ["violations"], selectors: false, preload: false};
    const {violations} = await axe.run(front, options);
    return violations.filter(serious).flatMap(({id, nodes}) => nodes.map(({html}) => [id, html]));
}"""
audited, pictures = set(), count(1)


def audit(page, screen, test):
    """Fail on sideways scroll, a second accent or, at its first check, a serious axe finding."""
    if folder := os.environ.get("SCREENSHOTS"):
        name = re.sub(r"\W+", "-", f"{next(pictures):03} {test.removeprefix('test_')} {screen}")
        page.screenshot(path=Path(folder) / f"{name}.png")
    assert not page.evaluate(SPILLS), f"{screen} scrolls sideways"
    assert len(accents := page.evaluate(ACCENTS)) <= 1, f"{screen} has two accents: {accents}"
    if screen in audited:
        return
    if not page.evaluate("'axe' in window"):
        # Straight to the browser: page.evaluate would take twice as long over so large a script.
        devtools = page.context.new_cdp_session(page)
        devtools.send("Runtime.evaluate", {"expression": AXE_SCRIPT})
        devtools.detach()
    faults = page.evaluate(SERIOUS_FAULTS)
    assert not faults, f"{screen}: {faults}"
    audited.add(screen)
