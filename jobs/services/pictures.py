"""Taking a picture in, finding it room, and sending it out."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from io import BytesIO
from typing import IO
from uuid import UUID, uuid5

from django.db.models import Sum
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotModified
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from campaigns import limits
from campaigns.models import Campaign
from jobs.models import Encounter, Job, Picture
from rules.refusal import BadInput, Refusal

FORMATS = ("JPEG", "PNG", "WEBP")
WANTED = "Use a JPEG, PNG or WebP."
LONGEST_SIDE, QUALITY = 2000, 82
METADATA = {"exif", "xmp", "icc_profile"}
OPENING = 1000
# Only to name what is refused: no other decoder ever sees a user's file.
OTHER_FORMATS = {
    (b"GIF87a", b"GIF89a"): "a GIF",
    (b"ftypavif", b"ftypavis"): "an AVIF",
    (b"ftyphei", b"ftypmif1", b"ftyphev"): "a HEIC",
    (b"ftyp",): "a video",
    (b"%PDF",): "a PDF",
    (b"<!doctype html", b"<!DOCTYPE html", b"<html"): "a web page",
    (b"<svg",): "an SVG",
}
OTHER_OPENINGS = {(b"BM",): "a BMP", (b"II*\0", b"MM\0*"): "a TIFF", (b"PK",): "a ZIP archive"}
DAMAGE = (OSError, SyntaxError, ValueError, EOFError, struct.error)

Image.MAX_IMAGE_PIXELS = None  # `opened` has a lower limit, and names it


def what_it_is(opening: bytes) -> str:
    names = [name for starts, name in OTHER_OPENINGS.items() if opening.startswith(starts)]
    names += [name for marks, name in OTHER_FORMATS.items() if any(e in opening for e in marks)]
    return names[0] if names else "no picture that can be read"


@contextmanager
def opened(content: bytes) -> Iterator[Image.Image]:
    """Only its header has been read. Damage that is met within is refused too."""
    try:
        image = Image.open(BytesIO(content), formats=FORMATS)
        is_jpeg = image.format in ("JPEG", "MPO")  # which is decoded at a fraction of its size
        most = limits.MOST_MEGAPIXELS_IN_A_JPEG if is_jpeg else limits.MOST_MEGAPIXELS
        if (size := round(megapixels(image))) > most:
            raise BadInput(f"That picture is {size:,} megapixels, and the limit is {most}.")
        yield image
    except UnidentifiedImageError:
        raise BadInput(f"That file is {what_it_is(content[:OPENING])}. {WANTED}") from None
    except DAMAGE:
        raise BadInput("That picture is cut off or damaged.") from None


def megapixels(image: Image.Image) -> float:
    return image.width * image.height / 1e6


def is_as_stored(image: Image.Image) -> bool:
    is_plain = not (METADATA & image.info.keys() or getattr(image, "is_animated", False))
    return image.format == "WEBP" and is_plain and max(image.size) <= LONGEST_SIDE


def re_encoded(image: Image.Image) -> bytes:
    """Return it as an upright WebP with no metadata."""
    image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
    orientation = image.getexif().get(ExifTags.Base.Orientation)
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        image = image.point(lambda value: value / 256)
    plain = image.convert("RGBA" if image.has_transparency_data else "RGB")
    plain.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    plain.info.clear()  # first, since Pillow fails to rewrite some cameras' tags
    plain.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(plain, in_place=True)
    plain.save(stored := BytesIO(), "WEBP", quality=QUALITY)
    return stored.getvalue()


def read_upload(file: IO[bytes]) -> bytes:
    with opened(file.read()) as image:
        return re_encoded(image)


def keep(campaign: Campaign, content: bytes) -> UUID:
    """The same picture is kept once, however many scenes have it."""
    picture_id = uuid5(campaign.id, sha256(content).hexdigest())
    if not campaign.pictures.filter(id=picture_id).exists():
        Picture.objects.create(id=picture_id, campaign=campaign, size=len(content), content=content)
    return picture_id


def refuse_past_limits(job: Job) -> None:
    """Call this once the job's scenes name their pictures."""
    own = job.campaign.pictures.filter(id__in=job.encounters.values("picture_id"))
    if (own.aggregate(size=Sum("size"))["size"] or 0) > limits.PICTURES_OF_A_JOB:
        raise too_many("job", limits.PICTURES_OF_A_JOB)
    make_room(job.campaign)


def make_room(campaign: Campaign) -> None:
    """Those that nothing names make way."""
    pictures = campaign.pictures
    sizes = dict(pictures.values_list("id", "size"))
    holders = Encounter.objects.filter(job__campaign=campaign), campaign.clients.all()
    in_use = {each for rows in holders for each in rows.values_list("picture_id", flat=True)}
    spare = (each for each in list(sizes) if each not in in_use)
    while sum(sizes.values()) > limits.PICTURES_OF_A_CAMPAIGN or len(sizes) > limits.MOST_PICTURES:
        if (oldest := next(spare, None)) is None:
            raise too_many("campaign", limits.PICTURES_OF_A_CAMPAIGN)
        pictures.filter(id=oldest).only("id").delete()
        del sizes[oldest]


def too_many(holder: str, most: int) -> Refusal:
    count = f", or {limits.MOST_PICTURES:,}," if holder == "campaign" else ""
    return Refusal(
        f"The limit is {most // limits.MEGABYTE} MB{count} of pictures in a {holder}. "
        "Take some off their scenes first."
    )


def as_a_download(request: HttpRequest, picture: Picture) -> HttpResponseBase:
    headers = {"ETag": f'"{picture.id}"', "Cache-Control": "private, no-cache"}
    if headers["ETag"] in request.headers.get("If-None-Match", ""):
        return HttpResponseNotModified(headers=headers)
    return HttpResponse(picture.content, content_type="image/webp", headers=headers)
