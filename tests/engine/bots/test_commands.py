import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from engine.bots.duel import Estimate, Outcome, play_board
from league.cli import main
from league.cli.bot import MAX_LINE_BYTES
from tests.engine.bots.views import bare_view, game_of, move

BATAK = str(Path(sys.executable).with_name("batak"))
VIEW = bare_view(game_of("8 pass pass pass S"))
LINE = json.dumps(VIEW).encode()


def batak(*arguments, stdin=None):
    return CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False)


def python(code):
    return shlex.join([sys.executable, "-c", code])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b"", "the line is not JSON"),
        (b"hello", "the line is not JSON"),
        (b"9" * 10_000, "the line is not JSON"),
        (b'"\xff\xfe"', "the line is not UTF-8"),
        (b"[" * 100_000, "the line is nested too deeply"),
        (b" " * 3 * MAX_LINE_BYTES + LINE, f"the line is longer than {MAX_LINE_BYTES} bytes"),
        (b"[]", "a view must be an object"),
        (json.dumps(VIEW | {"hand": ["S\nA"]}).encode(), "hand must hold cards, written like SA, HT and C2"),
    ],
    ids=range(8),
)
def test_a_bad_line_gets_one_line_and_the_next_is_served(line, reason):
    result = batak("bot", "--level", "medium", stdin=line + b"\n" + LINE + b"\n")
    assert (result.exit_code, result.stdout) == (0, f"error: {reason}\n{move('medium', VIEW)}\n")


def test_lines_from_windows_and_a_last_line_with_no_end_are_served():
    result = batak("bot", "--level", "easy", stdin=b"\xef\xbb\xbf" + LINE + b"\r\n" + LINE)
    assert result.stdout.split() == [move("easy", VIEW)] * 2


def test_hard_says_that_it_is_loading_and_answers_by_its_seed():
    result = batak("bot", "--level", "hard", "--seed", "-5", stdin=LINE)
    assert result.stdout == move("hard", VIEW, seed=-5) + "\n"
    assert "compiled" in result.stderr


def test_medium_loads_neither_numba_nor_the_site():
    command = [sys.executable, "-X", "importtime", BATAK, "bot", "--level", "medium"]
    done = subprocess.run(command, input=LINE, capture_output=True, check=True)
    imported = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert "engine.bots.medium" in imported
    assert imported.isdisjoint({"numba", "numpy", "flask", "sqlalchemy"})


def test_a_level_draws_with_itself_run_as_a_command():
    result = batak("arena", "medium", shlex.join([BATAK, "bot", "--level", "medium"]), "--boards", "3")
    assert result.exit_code == 0
    assert ": +0.0 points a deal (95% interval +0.0 to +0.0)\n  Boards: 3," in result.stdout


def test_the_seed_picks_the_boards_and_changing_places_changes_the_sign():
    def points(*arguments):
        return float(batak("arena", *arguments, "--boards", "4").stdout.split()[3])

    assert points("medium", "easy") == -points("easy", "medium") != points("medium", "easy", "--seed", "1")


def test_an_interrupted_arena_reports_the_boards_that_it_finished(monkeypatch):
    def play_until_third(first, second, name):
        if name == "0 3":
            raise KeyboardInterrupt
        return play_board(first, second, name)

    two_boards = batak("arena", "medium", "easy", "--boards", "2")
    monkeypatch.setattr("league.cli.arena.play_board", play_until_third)
    result = batak("arena", "medium", "easy")
    assert result.exit_code == 1
    assert result.stdout.splitlines()[:2] == two_boards.stdout.splitlines()[:2]


def test_the_interval_is_students_over_boards():
    boards = [(Outcome(lead + 100, 0, True), Outcome(lead - 100, 1, True)) for lead in (10, 20, 30, 40, 50)]
    assert Estimate.over(boards) == (30, pytest.approx(2.776 * 250**0.5 / 5**0.5, rel=0.002))
    assert Estimate.over(boards[:1]) == (10, None)


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("hardd", "is not a level, and cannot be run: No such file or directory."),
        ("", "is not a level, and cannot be run"),
        ("bot 'unclosed", "cannot be run: No closing quotation."),
        (python("1 / 0"), "ended without answering, after saying 'ZeroDivisionError: division by zero'."),
        (python("import sys; sys.stdin.read()"), "gave no answer in 1 s"),
        (python("print('7')"), "answered '7', but the legal actions were pass "),
        (python("while True: print('x' * 1000, end='')"), "answered 'xxx"),
    ],
    ids=["missing", "empty", "misquoted", "dies", "hangs", "illegal", "endless"],
)
def test_a_faulty_command_ends_the_arena_with_one_line(command, complaint):
    result = batak("arena", command, "easy", "--timeout", "1" if "no answer" in complaint else "60")
    assert result.exit_code != 0
    assert result.stdout == ""
    assert complaint in result.stderr
    assert result.stderr.count("\n") == 1
