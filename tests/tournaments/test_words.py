from typing import get_args

from league.tournaments import refusals, words
from league.tournaments.formats import FORMATS
from league.tournaments.pages import log_sentences
from league.tournaments.standings.tiebreaks import TIEBREAKS
from league.tournaments.values import FormatErrorCode, Label, NoteCode


def test_everything_that_a_format_can_say_has_words(app):
    with app.test_request_context():
        assert set(get_args(FormatErrorCode)) == set(refusals.reasons())
        assert set(get_args(NoteCode)) <= set(log_sentences.patterns())
    assert set(get_args(Label)) - {"", "group"} == set(words.LABELS)
    assert (set(FORMATS), set(TIEBREAKS)) == (set(words.FORMATS), set(words.TIEBREAKS))
