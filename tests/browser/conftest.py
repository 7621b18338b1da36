import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.room import HOST, Room

# Our list replaces Playwright's, so the first line repeats what matters of it. The rest is
# Chromium's own window dressing and spare processes, which would double the cost of these tests.
UNWANTED_FEATURES = """
    HttpsUpgrades HttpsFirstBalancedModeAutoEnable PaintHolding DestroyProfileOnBrowserClose
    AimEnabled AutofillServerCommunication LensOverlay MediaRouter NetworkTimeServiceQuerying
    OptimizationHints PreconnectToSearch InitialWebUI PreloadTopChromeWebUI WebUIOmniboxPopup
    WebUIOmniboxAimPopup WebUIOmniboxFullPopup RenderDocument SpareRendererForSitePerProcess
"""
FLAGS = [
    f"--disable-features={','.join(UNWANTED_FEATURES.split())}",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
]


# Not for the whole session: while Playwright runs, Django refuses this thread the database.
@pytest.fixture(scope="package")
def chromium():
    path = shutil.which("chromium")
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No chromium is on the PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def shared_room(chromium, shared_server):
    return Room(chromium, f"http://{HOST}:{shared_server.port}")


@pytest.fixture
def room(shared_room, request):
    shared_room.begin(request.node.name)
    yield shared_room
    errors = shared_room.clear()
    assert not errors, f"A browser's console shows {errors}"


@pytest.fixture
def table(room, remote_table):
    """A table that is set up through the API, where Ann plays Wren, a third-level ranger."""
    table = remote_table
    table.wren = table.ann.post("characters", name="Wren", kit="ranger", level=3)
    table.sheet = f"characters/{table.wren['id']}"
    return table
