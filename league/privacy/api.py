from league.accounts import access
from league.accounts.models import Club
from league.core.db import find, transaction
from league.core.times import utc_now
from league.core.web import ApiBlueprint, Done
from league.privacy import closing

api = ApiBlueprint("privacy", __name__, "Deleting a club")


@api.delete("/clubs/<club_id>")
@access.needs_token
@api.response(200, Done)
def delete_club(club_id: str) -> dict[str, bool]:
    """Delete a club that has no tournament, with its guests, memberships and empty seasons; otherwise 409."""
    with transaction():
        closing.delete_club(access.bearer(), find(Club, club_id), utc_now())
    return {}
