"""What the pages and the API of every package share."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

from flask import request, url_for
from flask_babel import gettext as _
from flask_smorest import Blueprint
from flask_sqlalchemy.pagination import Pagination
from marshmallow import EXCLUDE, INCLUDE, Schema, fields
from sqlalchemy import Select
from wtforms import DateTimeLocalField, Form, SelectChoice

from league.config import config
from league.db import db
from league.errors import Forbidden, NotFound, Refusal

API_PREFIX = "/api/v1"
PAGE_SIZE = 50
_LAST_PAGE = 1_000_000


class ApiBlueprint(Blueprint):
    def __init__(self, name: str, import_name: str, description: str) -> None:
        super().__init__(f"{name}_api", import_name, url_prefix=API_PREFIX, description=description)


class Body(Schema):
    """A request's JSON. Keys that this version does not know are ignored."""

    class Meta:
        unknown = EXCLUDE


class Created(Schema):
    id = fields.String(required=True)


class Done(Schema):
    ok = fields.Boolean(required=True, dump_default=True)


class Document(Schema):
    """A signed archive, in the format of docs/fair-deal.md. It is sent exactly as it was signed."""

    class Meta:
        unknown = INCLUDE

    def dump(self, obj: Any, *, many: bool | None = None) -> Any:
        return obj


class SiteTimeField(DateTimeLocalField):
    """A time typed in the site's zone; ``data`` is in UTC."""

    def __init__(self, label: str, validators: list[Any] | None = None, **kwargs: Any) -> None:
        super().__init__(label, validators, format=["%Y-%m-%dT%H:%M", "%Y-%m-%dT%H:%M:%S"], **kwargs)
        zone = _("In the site's time zone, %(zone)s.", zone=config().zone.key)
        self.description = f"{self.description} {zone}".lstrip()

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.data = None
        if not any(valuelist):
            return
        super().process_formdata(valuelist)
        typed: datetime | None = self.data
        if typed is None or not 2000 <= typed.year <= 2200:
            raise ValueError(_("Choose a date between the years 2000 and 2200."))
        self.data = typed.replace(tzinfo=config().zone).astimezone(UTC)
        if self.data.astimezone(config().zone).replace(tzinfo=None) != typed:
            raise ValueError(_("That time does not exist: the clocks go forward that night."))

    def _value(self) -> str:
        if self.raw_data:
            return self.raw_data[0]
        return self.data.astimezone(config().zone).strftime(self.format[0]) if self.data else ""


def options(labels: Mapping[Any, str]) -> list[SelectChoice]:
    return [SelectChoice(value, label) for value, label in labels.items()]


@contextmanager
def refusals_shown_on(form: Form) -> Iterator[None]:
    """Turns a refusal into the form's error, so that the page comes back with what was typed."""
    try:
        yield
    except (Forbidden, NotFound):
        raise
    except Refusal as refusal:
        form.form_errors.append(refusal.message)


def page_number() -> int:
    return min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)


def page_slice() -> slice:
    """The requested page's part of a list that is already in memory."""
    return slice((page_number() - 1) * PAGE_SIZE, page_number() * PAGE_SIZE)


def paged(query: Select[Any]) -> Pagination:
    return db.paginate(query, page=page_number(), per_page=PAGE_SIZE, error_out=False)


def next_page(default: str | None = None) -> str:
    """Where the visitor was going, if that is on this site."""
    target = request.args.get("next", "")
    is_local = target.startswith("/") and not target.startswith("//") and "\\" not in target and target.isprintable()
    return target if is_local else default or url_for("site.home")


def public_url(path: str) -> str:
    """An address that works on someone else's device."""
    return (config().base_url or request.host_url.rstrip("/")) + path
