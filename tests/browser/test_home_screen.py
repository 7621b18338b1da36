import json

ICON_SIZES = """icons => Promise.all(icons.map(async ({src}) => {
    const icon = Object.assign(new Image(), {src});
    await icon.decode();
    return `${icon.naturalWidth}x${icon.naturalHeight}`;
}))"""


def test_the_browser_reads_a_manifest_that_puts_the_sheet_on_a_home_screen(room, table):
    page = room.phone().signed_in(table.ann, table.sheet).page
    devtools = page.context.new_cdp_session(page)
    found = devtools.send("Page.getAppManifest")
    devtools.detach()

    manifest = found["manifest"]
    assert found["errors"] == []
    assert (manifest["name"], manifest["display"]) == ("Legwork", "kStandalone")
    assert manifest["startUrl"] == page.url
    assert page.evaluate(ICON_SIZES, json.loads(found["data"])["icons"]) == ["192x192", "512x512"]
