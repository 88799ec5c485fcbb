import pytest

from tests.operating.sites import Site
from tests.support.people import administrator, delivered, post_office  # noqa: F401  (fixtures)


@pytest.fixture(params=["sqlite", "postgresql"])
def new_site(request, tmp_path):
    """A place for a site, on each kind of database in turn."""
    return Site(tmp_path / "new", request.getfixturevalue("postgres_url") if request.param == "postgresql" else None)


@pytest.fixture
def released(tmp_path):
    return Site.released(tmp_path / "released")
