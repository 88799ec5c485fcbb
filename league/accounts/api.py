from flask_smorest.fields import Upload
from marshmallow import Schema, fields
from werkzeug.datastructures import FileStorage

from league.accounts import access, clubs, logos, passwords, people, tokens
from league.accounts.models import Club, Purpose
from league.core.db import find, transaction
from league.core.limits import by_address
from league.core.times import utc_now
from league.core.web import ApiBlueprint, Body, Created, Done

api = ApiBlueprint("accounts", __name__, "Accounts, tokens and clubs")


class Credentials(Body):
    username = fields.String(required=True)
    password = fields.String(required=True)


class IssuedToken(Schema):
    token = fields.String(required=True)


class Picture(Schema):
    file = Upload(required=True)


class NewClub(Body):
    name = fields.String(required=True)


@api.post("/accounts")
@by_address
@api.arguments(Credentials, as_kwargs=True)
@api.response(201, IssuedToken)
def create_account(username: str, password: str) -> dict[str, str]:
    """Open an account."""
    people.check_username(username)
    password_hash, now = passwords.hashed(password), utc_now()
    with transaction():
        return {"token": tokens.issue(Purpose.API, people.sign_up(username, password_hash, now), now)}


@api.post("/tokens")
@by_address
@api.arguments(Credentials, as_kwargs=True)
@api.response(201, IssuedToken)
def create_token(username: str, password: str) -> dict[str, str]:
    """Get a token for an account."""
    return {"token": access.token_by_password(username, password, Purpose.API, utc_now())}


@api.post("/clubs")
@access.needs_token
@api.arguments(NewClub, as_kwargs=True)
@api.response(201, Created)
def create_club(name: str) -> Club:
    """Found a club, which the caller organises."""
    with transaction():
        return clubs.found(access.bearer(), name, utc_now())


@api.patch("/clubs/<club_id>")
@access.needs_token
@api.arguments(NewClub, as_kwargs=True)
@api.response(200, Done)
def rename_club(club_id: str, name: str) -> dict[str, bool]:
    """Rename a club."""
    with transaction():
        clubs.rename(access.bearer(), find(Club, club_id), name)
    return {}


@api.post("/clubs/<club_id>/logo")
@access.needs_token
@api.arguments(Picture, location="files", as_kwargs=True)
@api.response(200, Done)
def change_logo(club_id: str, file: FileStorage) -> dict[str, bool]:
    """Give a club a logo: a PNG, JPEG, WebP or GIF."""
    clubs.require_organiser(access.bearer(), find(Club, club_id).id)
    logo = logos.drawn_from(file.read())
    with transaction():
        logos.change(access.bearer(), find(Club, club_id), logo)
    return {}


@api.delete("/clubs/<club_id>/logo")
@access.needs_token
@api.response(200, Done)
def remove_logo(club_id: str) -> dict[str, bool]:
    """Remove a club's logo."""
    with transaction():
        logos.change(access.bearer(), find(Club, club_id), None)
    return {}


@api.post("/clubs/<club_id>/members")
@access.needs_token
@api.response(200, Done)
def join_club(club_id: str) -> dict[str, bool]:
    """Join a club."""
    with transaction():
        clubs.join(access.bearer(), find(Club, club_id), utc_now())
    return {}
