"""Every row of a site, out of one database and into another, as plain JSON values that suit either kind."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import (
    JSON,
    Column,
    Connection,
    Date,
    DateTime,
    Engine,
    LargeBinary,
    MetaData,
    Table,
    Text,
    cast,
    column,
    func,
    insert,
    inspect,
    select,
    table,
)
from sqlalchemy.schema import AddConstraint, DropConstraint
from sqlalchemy.sql.expression import ColumnClause

from league.core.errors import SetupError
from league.operating import schema

_BATCH = 500
Convert = Callable[[Any], Any]
# To a plain value, spelt as PostgreSQL reads it, and back.
_CONVERSIONS: dict[type, tuple[Convert, Convert]] = {
    DateTime: (datetime.isoformat, datetime.fromisoformat),
    Date: (date.isoformat, date.fromisoformat),
    LargeBinary: (lambda data: f"\\x{data.hex()}", lambda text: bytes.fromhex(text[2:])),
}


class Section(NamedTuple):
    table: str
    columns: list[str]
    rows: Iterable[list[Any]]


@contextmanager
def one_moment(engine: Engine) -> Iterator[Connection]:
    """Sees the database as it is at its first read, and holds up no writer."""
    with engine.connect() as connection:
        is_sqlite = engine.name == "sqlite"
        connection.exec_driver_sql("BEGIN" if is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        yield connection


def read(connection: Connection, revision: str) -> Iterator[Section]:
    for each in schema.tables_at(revision).tables.values():
        yield Section(each.name, each.columns.keys(), _rows_of(connection, each))


def require_empty(connection: Connection) -> None:
    if inspect(connection).get_table_names():
        place = connection.engine.url.database
        raise SetupError(f"the database {place} is not empty, and nothing is overwritten; name a new one")


def fill(connection: Connection, revision: str, sections: Iterable[Section]) -> None:
    """Makes an empty database a site at ``revision``, with these rows."""
    schema.upgrade(connection, revision)
    unfilled = dict(schema.tables_at(revision).tables)
    is_sqlite = connection.dialect.name == "sqlite"
    with _checked_afterwards(connection) if is_sqlite else _unconstrained(connection):
        for section in sections:
            target = unfilled.pop(section.table, None)
            if target is None or sorted(section.columns) != sorted(target.columns.keys()):
                raise SetupError(f"the table {section.table[:40]!r} does not fit schema {revision}")
            connection.execute(target.delete())  # a migration may have put rows there
            try:
                (_insert if is_sqlite else _copy)(connection, target, section)
            except (ValueError, TypeError, OverflowError, connection.dialect.loaded_dbapi.Error) as error:
                reason = str(error).partition("\n")[0][:200]
                raise SetupError(f"cannot store the table {target.name}: {reason}") from error
        if unfilled:
            raise SetupError(f"the table {min(unfilled)} is missing")


def _rows_of(connection: Connection, source: Table) -> Iterator[list[Any]]:
    portable = _portable(source).columns
    query = select(*(cast(portable[each.name], Text) if _is_json(each) else portable[each.name] for each in source.c))
    conversions = [(place, to_plain) for place, (to_plain, _) in _conversions(source.columns)]
    for row in connection.execute(query.execution_options(yield_per=_BATCH)):
        yield _converted(list(row), conversions)


def _insert(connection: Connection, target: Table, section: Section) -> None:
    conversions = [(place, back) for place, (_, back) in _conversions(target.c[name] for name in section.columns)]
    rows = (dict(zip(section.columns, _converted(row, conversions), strict=True)) for row in section.rows)
    statement = insert(_portable(target))
    while batch := list(islice(rows, _BATCH)):
        connection.execute(statement, batch)


def _copy(connection: Connection, target: Table, section: Section) -> None:
    quote = connection.dialect.identifier_preparer.quote
    statement = f"COPY {quote(target.name)} ({', '.join(map(quote, section.columns))}) FROM STDIN"
    with connection.connection.cursor().copy(statement) as copying:
        for row in section.rows:
            copying.write_row(row)


@contextmanager
def _checked_afterwards(connection: Connection) -> Iterator[None]:
    yield
    if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise SetupError(f"a row of the table {orphan.table} refers to one that {orphan.parent} lacks")


@contextmanager
def _unconstrained(connection: Connection) -> Iterator[None]:
    """Rows refer to one another in no order. Adding the foreign keys again checks them, and needs no superuser."""
    made = MetaData()
    made.reflect(connection)
    foreign_keys = [key for each in made.tables.values() for key in each.foreign_key_constraints]
    for key in foreign_keys:
        connection.execute(DropConstraint(key))
    yield
    for key in foreign_keys:
        connection.execute(AddConstraint(key))
    for each in made.tables.values():
        if (serial := each.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(each.name, serial.name)
            connection.execute(select(func.setval(sequence, func.max(serial))))
    connection.exec_driver_sql(f"ANALYZE {', '.join(map(connection.dialect.identifier_preparer.quote, made.tables))}")


def _portable(reflected: Table) -> Any:
    """JSON travels as its text, which keeps the order of keys, and ``null`` apart from NULL."""
    columns: Iterator[ColumnClause[Any]] = (
        column(each.name, None if _is_json(each) else each.type.as_generic()) for each in reflected.columns
    )
    return table(reflected.name, *columns)


def _is_json(each: Column[Any]) -> bool:
    return isinstance(each.type, JSON)


def _conversions(columns: Iterable[Column[Any]]) -> Iterator[tuple[int, tuple[Convert, Convert]]]:
    for place, each in enumerate(columns):
        if pair := _CONVERSIONS.get(type(each.type.as_generic())):
            yield place, pair


def _converted(row: list[Any], conversions: list[tuple[int, Convert]]) -> list[Any]:
    for place, convert in conversions:
        if row[place] is not None:
            row[place] = convert(row[place])
    return row
