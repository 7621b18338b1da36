"""Pictures to send, made on the spot."""

from io import BytesIO

from PIL import Image

from tests.exporting.files import upload


def picture(colour="teal", size=(40, 30), kind="PNG", mode="RGB", **options):
    return saved(Image.new(mode, size, colour), kind, **options)


def saved(image, kind, **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def set_picture(person, scene, content=None):
    """Return the picture's path in the API."""
    reply = upload(person, f"{scene}/picture", content or picture(), status=200)
    return f"pictures/{reply['picture']}"


def fetched(person, path):
    response = person.send("GET", path)
    assert (response.status_code, response.headers["Content-Type"]) == (200, "image/webp")
    return Image.open(BytesIO(response.content))
