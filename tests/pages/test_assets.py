import re
from xml.etree import ElementTree

from campaigns.templatetags.icons import ICONS, SPRITE_URL
from rules.emblems import Emblem


def test_the_sprite_has_every_icon_and_so_every_emblem(client):
    response = client.get(SPRITE_URL)
    ids = {each.get("id") for each in ElementTree.fromstring(response.content).iter()}
    assert response["Content-Type"].startswith("image/svg+xml")
    assert ids >= {*ICONS, *Emblem}


def test_every_icon_that_a_template_names_is_in_the_sprite(settings):
    text = "".join(path.read_text() for path in (settings.ASSETS / "templates").rglob("*.html"))
    named = set(re.findall(r'{% (?:icon|badge) "(\w+)"', text))
    assert named
    assert named <= ICONS.keys()


def test_a_script_is_served_without_its_comments_and_may_be_kept(client, settings):
    response = client.get(f"{settings.STATIC_URL}js/tabs.js")
    assert response["Content-Type"] == "text/javascript; charset=utf-8"
    assert response["Cache-Control"] == "max-age=604800, public"
    assert "function showTab" in response.text
    assert "// " not in response.text
