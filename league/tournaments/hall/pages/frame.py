"""What the TV and the prints share. They stand without the site's frame, and name the site's key."""

from ipaddress import ip_address
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from flask import render_template, url_for
from flask_babel import gettext as _
from markupsafe import Markup

from league.core import qr
from league.core.config import config
from league.core.signing import fingerprint
from league.core.times import utc_now
from league.core.web import public_url
from league.tournaments import overview
from league.tournaments.about import details
from league.tournaments.models import Tournament
from league.tournaments.stages import chain


class JoinLink(NamedTuple):
    url: str

    @property
    def code(self) -> Markup:
        return qr.svg(self.url, _("QR code of the join link"))

    @property
    def is_only_for_this_machine(self) -> bool:
        host = urlsplit(self.url).hostname or ""
        try:
            return ip_address(host).is_loopback
        except ValueError:
            return host == "localhost"


def join_link(tournament: Tournament) -> JoinLink:
    return JoinLink(public_url(url_for("hall.join", tournament_id=tournament.id)))


def render(template: str, tournament: Tournament, **context: Any) -> str:
    return render_template(
        template,
        tournament=tournament,
        plan=tournament.plan,
        overview=overview.of(tournament),
        about=details.of(tournament),
        champion=chain.title_stage(tournament).champion,
        link=join_link(tournament),
        fingerprint=fingerprint(config().signer.public_key),
        now=utc_now(),
        **context,
    )
