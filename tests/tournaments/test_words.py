from typing import get_args

from league.tournaments import impossible, log_lines, words
from league.tournaments.formats import FORMATS
from league.tournaments.formats.model import ImpossibleCode, Label, NoteCode
from league.tournaments.ranking import TIEBREAKS


def test_everything_that_a_format_can_say_has_words(app):
    with app.test_request_context():
        assert set(get_args(ImpossibleCode)) == set(impossible.reasons())
        assert set(get_args(NoteCode)) <= set(log_lines.patterns())
    assert set(get_args(Label)) - {"", "group"} == set(words.LABELS)
    assert (set(FORMATS), set(TIEBREAKS)) == (set(words.FORMATS), set(words.TIEBREAKS))
