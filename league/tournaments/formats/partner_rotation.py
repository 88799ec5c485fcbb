"""Whist designs for rotating partners: of 4n or 4n + 1 players, each partners every other once and opposes each twice.

A design is its first round, shifted by one each round. With 4n players the last stays put; with 4n + 1, the player
whom the first round leaves out sits out. These first rounds come from a local search, and the tests prove each one.
"""

Seating = tuple[int, int, int, int]  # the first two are partners, against the last two

FIRST_ROUNDS: dict[int, tuple[Seating, ...]] = {
    4: ((3, 0, 2, 1),),
    5: ((4, 1, 3, 2),),
    8: ((2, 3, 4, 6), (5, 1, 0, 7)),  # the textbook one
    9: ((2, 1, 3, 6), (8, 4, 5, 7)),
    12: ((5, 0, 9, 6), (7, 8, 3, 10), (11, 1, 4, 2)),
    13: ((7, 5, 10, 1), (4, 3, 2, 8), (12, 9, 11, 6)),
    16: ((8, 14, 1, 15), (10, 6, 3, 0), (4, 5, 2, 9), (13, 11, 7, 12)),
    17: ((12, 2, 11, 15), (13, 14, 6, 8), (5, 10, 9, 3), (4, 1, 16, 7)),
    20: ((14, 17, 4, 2), (0, 13, 18, 10), (12, 3, 11, 6), (8, 1, 15, 16), (9, 5, 19, 7)),
    21: ((19, 6, 12, 18), (1, 11, 7, 3), (15, 20, 10, 17), (5, 14, 4, 2), (16, 13, 9, 8)),
    24: ((15, 3, 0, 22), (5, 21, 12, 6), (13, 16, 2, 11), (19, 1, 14, 18), (7, 20, 9, 17), (10, 8, 4, 23)),
}


def rotation_rounds(players: int) -> int:
    return players if players % 2 else players - 1


def rotation_round(players: int, shift: int) -> list[Seating]:
    def moved(player: int) -> int:
        if players == 9:  # no design for nine is cyclic, so they move on a three-by-three grid
            return (player // 3 + shift // 3) % 3 * 3 + (player + shift) % 3
        return player if player == rotation_rounds(players) else (player + shift) % rotation_rounds(players)

    return [(moved(a), moved(b), moved(c), moved(d)) for a, b, c, d in FIRST_ROUNDS[players]]
