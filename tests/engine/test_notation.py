import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Move
from engine.errors import UnreadableMovesError
from engine.notation import MOST_CHARACTERS, move_name, read_moves

MOVES = st.builds(
    Move, st.integers(1, 10), st.integers(1, 17), st.integers(1, 10), st.integers(1, 17)
)
STYLES = [
    "{a}{r1}{b}{r2}",
    "{a}{r1} {b}{r2}",
    "{a}{r1}-{b}{r2}",
    "{a}{r1} – {b}{r2}",
    "{a}{r1}:{b}{r2}",
    "{a}{r1},{b}{r2}",
    "{r1}{a} {r2}{b}",
    "{r1}{a}{r2}{b}",
    "{r1} {c1} {r2} {c2}",
    "({r1},{c1}) ({r2},{c2})",
]
SEPARATORS = [" ", ",", ", ", ";", "\n", "\r\n", "\n\n", "\t", "、", "\u3000", "\u00a0"]


def typed(move, style):
    letters = {"a": chr(96 + move.c1), "b": chr(96 + move.c2)}
    return style.format(**letters, **move._asdict())


def full_width(text):
    return "".join(chr(ord(each) + 0xFEE0) if "!" <= each <= "~" else each for each in text)


@given(
    st.lists(st.tuples(MOVES, st.sampled_from(STYLES)), min_size=1, max_size=8),
    st.sampled_from(SEPARATORS),
    st.sampled_from([str, str.upper, full_width]),
)
def test_moves_read_the_same_however_they_are_typed(styled, separator, disguise):
    text = disguise(separator.join(typed(move, style) for move, style in styled))
    assert read_moves(text) == [move for move, _ in styled]


@pytest.mark.parametrize("text", ["g3h3a1b1", "g3\nh3\na1\nb1", "\ufeff`g3h3`\u200b - a1b1."])
def test_run_together_or_spread_out(text):
    assert read_moves(text) == [(3, 7, 3, 8), (1, 1, 1, 2)]


@pytest.mark.parametrize(
    ("text", "line", "found"),
    [
        ("g3h3 hello", 1, "hello"),
        ("g3h3\na1", 2, "a1"),
        ("g3h3 a1 b2c2 d4", 1, "a1"),
        ("g3 h3\na1\nb2 c2\nd4", 2, "a1"),
        ("g3 h3 a1\nb2 c2 d4", 1, "a1"),
        ("3 7 3", 1, "3 7 3"),
        ("3 7 g3", 1, "3 7"),
        ("3738", 1, "3738"),
        ("g3h3a1 b1", 1, "g3h3a1"),
        ("사과 3", 1, "사과"),
    ],
)
def test_unreadable_text_says_where(text, line, found):
    with pytest.raises(UnreadableMovesError) as refusal:
        read_moves(text)
    assert str(refusal.value).startswith(f"Line {line}: “{found}” ")


@pytest.mark.parametrize(
    ("text", "cause"), [(" ,; ", "no move"), ("a1b1 " * MOST_CHARACTERS, "over the limit")]
)
def test_nothing_and_too_much(text, cause):
    with pytest.raises(UnreadableMovesError, match=cause):
        read_moves(text)


@given(st.builds(Move, *[st.integers(0, 99)] * 4))
def test_a_move_name_reads_back_even_off_the_board(move):
    assert read_moves(move_name(move)) == [move]


@given(st.text() | st.text("abq0139 ,-\n"))
def test_any_text_gives_moves_or_a_refusal(text):
    with contextlib.suppress(UnreadableMovesError):
        assert all(len(move) == 4 for move in read_moves(text))
