"""Openings for Five in a Row, X first.

From the centre the first player simply wins, and any two strong programs split their games evenly.
These are random marks, kept where short searches by Master and by Rapfi both saw an even game.
"""

OPENINGS = (
    "h11 f7 f8",
    "l6 k9 h11 i12 i9",
    "d13 j11 d9 i12 j9 d12",
    "e6 f6 g5 g3 i1 h3",
    "f8 d9 b5 c5 b6",
    "l10 k10 n13 n11 j12",
    "j14 e14 e13",
    "h2 d2 c3",
    "g12 j9 j8",
    "m9 k12 n9",
    "e5 f5 h3",
    "i7 e6 i1 g6 j3 k7",
    "h8 i12 k12",
    "a4 f3 f2 e1",
    "f11 f12 f14",
    "c8 f3 b3 d6 f8 e3",
    "g9 i10 h13",
    "f7 d8 h4 e7 e8",
    "b11 e9 b10 e12",
    "g10 h11 i15 k13 j10",
)
