import json
import shutil

from tests.browser.conftest import FLAGS
from tests.browser.room import HOST

ICON_SIZES = """icons => Promise.all(icons.map(async ({src}) => {
    const icon = Object.assign(new Image(), {src});
    await icon.decode();
    return `${icon.naturalWidth}x${icon.naturalHeight}`;
}))"""


def test_the_browser_reads_a_manifest_that_puts_legwork_on_a_home_screen(room, table):
    page = room.phone().signed_in(table.ann, table.sheet).page
    devtools = page.context.new_cdp_session(page)
    found = devtools.send("Page.getAppManifest")
    devtools.detach()

    manifest = found["manifest"]
    assert found["errors"] == []
    assert (manifest["name"], manifest["display"]) == ("Legwork", "kStandalone")
    assert manifest["startUrl"] == f"{room.url}/"
    assert page.evaluate(ICON_SIZES, json.loads(found["data"])["icons"]) == ["192x192", "512x512"]


def test_chromium_would_install_it_from_a_secure_address(chromium, shared_server, tmp_path):
    url = f"http://{HOST}:{shared_server.port}"
    flags = [*FLAGS, f"--unsafely-treat-insecure-origin-as-secure={url}"]
    # It installs nothing from a private window, which is all that the room's devices have.
    with chromium.browser_type.launch_persistent_context(
        tmp_path, executable_path=shutil.which("chromium"), args=flags
    ) as profile:
        page = profile.new_page()
        page.goto(url)
        found = profile.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert found["installabilityErrors"] == []
