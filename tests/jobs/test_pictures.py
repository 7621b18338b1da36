import pytest
from PIL import ExifTags, Image

from campaigns import limits
from tests.exporting.files import import_campaign, upload
from tests.jobs.travel import id_of, legs_of, travel, view_of
from tests.pictures import fetched, picture, saved, set_picture


@pytest.fixture
def leg(table, job):
    return legs_of(table, job)[0]


def refusal(table, leg, content, status=400):
    return upload(table.dm, f"{leg}/picture", content, status)["message"]


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "grey"),
    [
        ("JPEG", "RGB", "grey", 128),
        ("JPEG", "CMYK", (0, 0, 0, 127), 128),
        ("PNG", "P", "grey", 128),
        ("PNG", "I;16", 128 * 256, 128),
        ("PNG", "1", 1, 255),
        ("WEBP", "RGB", "grey", 128),
    ],
)
def test_a_picture_keeps_its_size_and_shade(table, leg, kind, mode, colour, grey):
    kept = fetched(table.dm, set_picture(table.dm, leg, picture(colour, kind=kind, mode=mode)))
    assert kept.size == (40, 30)
    assert kept.convert("L").getpixel((5, 5)) == pytest.approx(grey, abs=3)


def test_what_is_transparent_stays_so(table, leg):
    kept = fetched(table.dm, set_picture(table.dm, leg, picture((0, 0, 0, 0), mode="RGBA")))
    assert kept.getpixel((5, 5))[3] == 0


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_phones_picture_is_turned_upright_and_forgets_where_it_was_taken(table, leg, kind):
    image, exif = Image.new("RGB", (40, 20), "black"), Image.Exif()
    image.paste("white", (0, 0, 20, 20))
    exif[ExifTags.Base.Orientation] = 6  # the left edge is the top
    exif[ExifTags.Base.ImageDescription] = "my house"
    kept = fetched(table.dm, set_picture(table.dm, leg, saved(image, kind, exif=exif)))
    assert (kept.size, dict(kept.getexif())) == ((20, 40), {})
    assert kept.convert("L").getpixel((10, 5)) > 200 > 50 > kept.convert("L").getpixel((10, 35))


def test_a_cameras_malformed_tag_does_no_harm(table, leg):
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Make: "abc"})
    make, resolution = b"\x01\x0f\0\x02", b"\x01\x1a\0\x02"  # each as text
    content = picture(kind="JPEG", exif=exif)
    assert make in content
    path = set_picture(table.dm, leg, content.replace(make, resolution))
    assert fetched(table.dm, path).size == (30, 40)


def test_a_large_picture_is_reduced(table, leg):
    content = picture(size=(4000, 200), kind="JPEG")
    assert fetched(table.dm, set_picture(table.dm, leg, content)).size == (2000, 100)


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (picture(kind="GIF"), "a GIF"),
        (picture(kind="BMP"), "a BMP"),
        (picture(kind="TIFF"), "a TIFF"),
        (b"%PDF-1.7", "a PDF"),
        (b"\0\0\0\x18ftypheic", "a HEIC"),
        (b'<?xml version="1.0"?><svg onload="alert(1)"/>', "an SVG"),
        (b"Dear DM", "no picture"),
        (picture(size=(400, 300))[:200], "cut off"),
        (picture(0, (5000, 4000), mode="1"), "20 megapixels, and the limit is 16"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_by_name(table, leg, content, named):
    assert named in refusal(table, leg, content)
    assert table.dm.get(leg)["picture"] is None


def test_too_large_a_file_is_refused_by_its_limit(table, leg):
    assert "15 MB" in refusal(table, leg, b"0" * (16 * limits.MEGABYTE), 413)


def test_a_picture_is_secret_until_it_is_shown_and_again_when_that_is_undone(table, job, leg):
    travel(table, job)
    before, path = view_of(table.ann), set_picture(table.dm, leg)
    table.ann.refused(404, f"GET {path}")
    assert view_of(table.ann) == before
    shown = table.dm.post(f"{leg}/show-picture")
    assert fetched(table.ann, path).size == (40, 30)
    assert [(e["prompt"], e["picture"]) for e in table.ann.get(job)["shown"]] == [("", id_of(path))]
    table.dm.undo(shown)
    cached = {"If-None-Match": f'"{id_of(path)}"'}
    assert table.ann.send("GET", path, headers=cached).status_code == 404
    assert table.dm.send("GET", path, headers=cached).status_code == 304


def test_revealing_the_text_does_not_show_the_picture_and_a_new_one_is_secret(table, job, leg):
    table.dm.patch(leg, result=8)
    first = set_picture(table.dm, leg)
    table.dm.post(f"{leg}/reveal")
    table.ann.refused(404, f"GET {first}")
    table.dm.post(f"{leg}/show-picture")
    second = set_picture(table.dm, leg, picture("red"))
    for path in (first, second):
        table.ann.refused(404, f"GET {path}")


def test_undo_brings_back_a_picture_that_was_removed(table, leg):
    path = set_picture(table.dm, leg)
    removed = table.dm.delete(f"{leg}/picture")
    table.dm.refused(404, f"GET {path}")
    table.dm.undo(removed)
    assert fetched(table.dm, path).size == (40, 30)


def test_an_export_carries_the_pictures_that_its_reader_may_see(table, job):
    shown, secret, _ = legs_of(table, job)
    paths = [set_picture(table.dm, shown), set_picture(table.dm, secret, picture("red"))]
    table.dm.post(f"{shown}/show-picture")
    assert len(table.ann.get("export")["pictures"]) == 1
    dm = import_campaign(table.outsider, table.dm.get("export"))
    for path, leg in zip(paths, dm.all("jobs")[0]["encounters"], strict=False):
        there = dm.send("GET", f"pictures/{leg['picture']}")
        assert there.content == table.dm.send("GET", path).content


def test_pictures_that_no_scene_has_make_way_and_the_rest_do_not(table, job, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PICTURES", 2)
    first, second, third = legs_of(table, job)
    for leg, colour in ((first, "red"), (first, "green"), (second, "blue")):
        set_picture(table.dm, leg, picture(colour))
    assert "pictures in a campaign" in refusal(table, third, picture("white"), 409)
    assert fetched(table.dm, set_picture(table.dm, third, picture("green"))).size == (40, 30)


def test_a_job_holds_no_more_pictures_than_its_file_can_carry(table, leg, monkeypatch):
    monkeypatch.setattr(limits, "PICTURES_OF_A_JOB", 10)
    assert "pictures in a job" in refusal(table, leg, picture(), 409)
