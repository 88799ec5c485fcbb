"""Sites at rest: where they live, what they hold, and the commands run on them in this process."""

from click.testing import CliRunner
from sqlalchemy import NullPool, create_engine

from league.cli import main
from league.core.config import database_url
from league.core.db import db
from tests.operating.releases import OLDEST

RELEASED, FACTS = OLDEST.folder, OLDEST.facts


class Site:
    def __init__(self, data, url=None):
        self.data, self.settings = data, {"BATAK_DATABASE_URL": url} if url else {}
        self.environment = {"BATAK_DATA": str(data), "BATAK_DATABASE_URL": url}
        self.engine = create_engine(database_url(self.environment), poolclass=NullPool)

    @classmethod
    def released(cls, data, release=OLDEST):
        return cls(release.unpack(data))

    def run(self, *arguments):
        done = self._invoke(arguments)
        assert done.exit_code == 0, done.output
        return done.stdout

    def refusal(self, *arguments):
        done = self._invoke(arguments)
        assert done.exit_code != 0
        (line,) = done.output.splitlines()
        return line

    def rows(self):
        """Everything, read through the models and not by the code under test."""
        with self.engine.connect() as connection:
            tables = db.metadata.tables.items()
            return {name: sorted(map(_whole, connection.execute(table.select()))) for name, table in tables}

    def execute(self, statement):
        with self.engine.begin() as connection:
            connection.exec_driver_sql(statement)

    def keys(self):
        return {name: (self.data / name).read_text() for name in FACTS["keys"]}

    def _invoke(self, arguments):
        return CliRunner().invoke(main, list(map(str, arguments)), env=self.environment, catch_exceptions=False)


def _whole(row):
    return repr(tuple(row))  # a row's own repr shortens long values
