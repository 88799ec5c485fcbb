import pytest

from engine.scoring import deal_score


@pytest.mark.parametrize(
    ("bid", "tricks", "score"),
    [
        (8, 8, (80, 50)),
        (8, 10, (82, 30)),
        (8, 11, (83, 20)),
        (8, 12, (84, -80)),
        (8, 13, (85, -80)),
        (8, 7, (-80, 60)),
        (7, 7, (70, 60)),
        (13, 12, (-130, -130)),
        (13, 13, (130, -130)),
        (9, 0, (-90, 130)),
    ],
)
def test_a_deals_points(bid, tricks, score):
    assert deal_score(0, bid, tricks) == score
    assert deal_score(1, bid, tricks) == score[::-1]
