"""A club's logo. Whatever is uploaded is decoded and drawn anew, so nothing of the file itself is ever served."""

from hashlib import sha256
from io import BytesIO

from flask_babel import gettext as _
from PIL import Image, ImageOps

from league.accounts import clubs
from league.accounts.models import Club, Person
from league.core import runtime
from league.core.errors import Refusal

MAX_MEGABYTES, MAX_MEGAPIXELS = 2, 16
SIDE = 512
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


def drawn_from(upload: bytes) -> bytes:
    """Slow, so never inside a transaction."""
    if len(upload) > MAX_MEGABYTES * 2**20:
        raise Refusal("picture_too_large", _("A logo may take at most %(most)d MB.", most=MAX_MEGABYTES))
    drawn = runtime.off_loop(_square_png, upload)
    if isinstance(drawn, Image.DecompressionBombError):
        raise Refusal("picture_too_large", _("A logo may have at most %(most)d million pixels.", most=MAX_MEGAPIXELS))
    if isinstance(drawn, Exception):
        raise Refusal(
            "not_a_picture", _("This is not a whole PNG, JPEG, WebP or GIF picture. Save it as one of those.")
        )
    return drawn


def change(actor: Person, club: Club, logo: bytes | None) -> None:
    clubs.require_organiser(actor, club.id)
    club.logo, club.logo_mark = logo, sha256(logo).hexdigest()[:12] if logo else None


def _square_png(upload: bytes) -> bytes | Exception:
    """A fault is returned, not raised: the runtime's threads may print what is raised in them."""
    try:
        with Image.open(BytesIO(upload), formats=_FORMATS) as picture:
            if picture.width * picture.height > MAX_MEGAPIXELS * 10**6:
                return Image.DecompressionBombError()
            upright = ImageOps.exif_transpose(picture).convert("RGBA")
    except Exception as fault:  # Pillow's decoders raise many kinds for a damaged file
        return fault
    scale = SIDE / max(upright.size)
    fitted = upright.resize((max(round(upright.width * scale), 1), max(round(upright.height * scale), 1)))
    # On white, or dark letters would vanish on the TV and in a dark chat.
    square, png = Image.new("RGB", (SIDE, SIDE), "white"), BytesIO()
    square.paste(fitted, ((SIDE - fitted.width) // 2, (SIDE - fitted.height) // 2), fitted)
    square.save(png, "PNG")
    return png.getvalue()
