"""What a phone needs to put the site on its home screen."""

from flask import Blueprint, Response, jsonify, url_for
from flask_babel import gettext as _

from league.core import languages
from league.core.config import config

pages = Blueprint("manifest", __name__)

_ICONS = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable"))


@pages.get("/manifest.webmanifest")
def show() -> Response:
    response = jsonify(
        name=config().name,
        short_name="Batak",
        description=_("Your club's Batak, with deals that anyone can check"),
        lang=languages.language(),
        start_url=url_for("site.home"),
        display="standalone",
        theme_color="#38231a",
        background_color="#f7f0e3",
        icons=[
            {
                "src": url_for("static", filename=f"icons/{name}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in _ICONS
        ],
    )
    response.mimetype = "application/manifest+json"
    return response
