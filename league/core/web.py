"""What the pages and the API of every package share."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, date, datetime
from typing import Any, NamedTuple

from flask import Request, g, request, url_for
from flask_babel import gettext as _
from flask_smorest import Blueprint
from flask_sqlalchemy.pagination import Pagination
from marshmallow import EXCLUDE, INCLUDE, Schema, ValidationError, fields, missing, pre_load
from sqlalchemy import Select
from webargs.core import is_json
from webargs.flaskparser import FlaskParser
from wtforms import DateField, DateTimeLocalField, Form, IntegerField, SelectChoice

from league.core.config import config
from league.core.db import db
from league.core.errors import Forbidden, NotFound, Refusal
from league.core.limits import MAX_INTEGER_DIGITS, MAX_JSON_ITEMS, MAX_LIST_ITEMS, MAX_LONG_TEXT_LENGTH, MAX_TEXT_LENGTH
from league.core.process import site_address

API_PREFIX = "/api/v1"
PAGE_SIZE = 50
FIRST_DAY, LAST_DAY = date(2000, 1, 1), date(2200, 12, 31)
_LAST_PAGE = 1_000_000


class _MeasuringParser(FlaskParser):
    def load_json(self, req: Request, schema: Schema) -> Any:
        """Commas and brackets are counted first, which costs far less than building what they describe."""
        if not (is_json(req.mimetype) and (body := req.get_data())):
            return missing
        if _occurs_too_often(b",", body):
            raise Refusal("invalid", _("A request may hold at most %(count)d items.", count=MAX_JSON_ITEMS))
        if _occurs_too_often(b"[", body) or _occurs_too_often(b"{", body):
            raise too_deep()
        try:
            return json.loads(body.decode(), parse_int=_short_integer)
        except ValueError:
            unreadable = Refusal("invalid", _("This is not valid JSON, or holds a number that is far too long."))
            unreadable.status = 400
            raise unreadable from None


class ApiBlueprint(Blueprint):
    ARGUMENTS_PARSER = _MeasuringParser()

    def __init__(self, name: str, import_name: str, description: str) -> None:
        super().__init__(f"{name}_api", import_name, url_prefix=API_PREFIX, description=description)


class LongText(fields.String):
    """Pages of text, and not a line."""


class Body(Schema):
    """A request's JSON. Keys that this version does not know are ignored."""

    class Meta:
        unknown = EXCLUDE

    @pre_load
    def _measure(self, body: Any, **_options: Any) -> Any:
        """No field's own checks see a long text or a long list."""
        for name, field in self.load_fields.items() if isinstance(body, Mapping) else ():
            key = field.data_key or name
            values, longest = [body.get(key)], MAX_LONG_TEXT_LENGTH if isinstance(field, LongText) else MAX_TEXT_LENGTH
            for value in values:  # grows as lists and objects are opened
                if isinstance(value, str) and len(value) > longest:
                    raise ValidationError(text_too_long(), key)
                if isinstance(value, list | dict):
                    values += [*value, *value.values()] if isinstance(value, dict) else value
                    if len(values) > 1 + MAX_LIST_ITEMS:
                        raise ValidationError(_("This list is far too long."), key)
        return body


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


class WholeNumberField(IntegerField):
    """WTForms' check of a range fails on a number that is too long to be a float."""

    def process_formdata(self, valuelist: list[Any]) -> None:
        super().process_formdata(["too long" if len(typed) > MAX_INTEGER_DIGITS else typed for typed in valuelist])


class SiteDateField(DateField):
    def __init__(self, label: str, validators: list[Any] | None = None, **kwargs: Any) -> None:
        super().__init__(label, validators, render_kw={"min": FIRST_DAY, "max": LAST_DAY}, **kwargs)

    def process_formdata(self, valuelist: list[Any]) -> None:
        super().process_formdata(valuelist)
        if valuelist:
            _require_a_likely_day(self.data)


class SiteTimeField(DateTimeLocalField):
    """A time typed in the site's zone; ``data`` is in UTC."""

    def __init__(self, label: str, validators: list[Any] | None = None, **kwargs: Any) -> None:
        super().__init__(label, validators, format=["%Y-%m-%dT%H:%M", "%Y-%m-%dT%H:%M:%S"], **kwargs)
        self.render_kw = {"min": f"{FIRST_DAY}T00:00", "max": f"{LAST_DAY}T23:59", **(self.render_kw or {})}
        zone = _("In the site's time zone, %(zone)s.", zone=config().zone.key)
        self.description = f"{self.description} {zone}".lstrip()

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.data = None
        if not any(valuelist):
            return
        super().process_formdata(valuelist)
        typed: datetime = _require_a_likely_day(self.data)
        self.data = typed.replace(tzinfo=config().zone).astimezone(UTC)
        if self.data.astimezone(config().zone).replace(tzinfo=None) != typed:
            raise ValueError(_("That time does not exist: the clocks go forward that night."))

    def _value(self) -> str:
        if self.raw_data:
            return self.raw_data[0]
        return self.data.astimezone(config().zone).strftime(self.format[0]) if self.data else ""


def _require_a_likely_day(typed: Any) -> Any:
    if typed is None or not FIRST_DAY.year <= typed.year <= LAST_DAY.year:
        raise ValueError(_("Choose a date between the years 2000 and 2200."))
    return typed


def _occurs_too_often(mark: bytes, body: bytes) -> bool:
    """``count`` would not stop at the limit, and is many times slower than ``find`` over a long text."""
    place = 0
    return all(place := body.find(mark, place) + 1 for _each in range(MAX_JSON_ITEMS + 1))


def _short_integer(digits: str) -> int:
    if len(digits) > MAX_INTEGER_DIGITS:
        raise ValueError("reading an integer takes quadratic time")
    return int(digits)


def text_too_long() -> str:
    return _("This text is far too long. Shorten it and try again.")


def too_deep() -> Refusal:
    return Refusal("too_deep", _("That is nested too deeply."))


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
        g.refusal_of_a_form = refusal.message  # for a page that no longer offers the form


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
    return (site_address() or request.host_url.rstrip("/")) + path


class Slice(NamedTuple):
    rows: list[Any]
    has_more: bool


def slice_of(query: Select[Any], size: int, page: int = 1) -> Slice:
    """A query for one thing gives those things, and any other gives rows."""
    result = db.session.execute(query.offset((page - 1) * size).limit(size + 1))
    rows = list(result.scalars() if len(query.column_descriptions) == 1 else result)
    return Slice(rows[:size], len(rows) > size)
