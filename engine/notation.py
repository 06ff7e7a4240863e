"""Moves as people type them: `g3h3`, `G3-H3`, `3g 3h`, or `3 7 3 8` as row, column, row, column."""

import re
import unicodedata
from collections.abc import Iterator
from string import ascii_lowercase
from typing import NamedTuple

from engine.board import Board
from engine.errors import UnreadableMovesError
from engine.messages import Code
from engine.moves import Move

MOST_CHARACTERS = 4000
_LONGEST_QUOTE = 30

_WORD = re.compile(r"[^\s,;、.。・|/()\[\]`'\"]+")
_JOINERS = re.compile(r"[-‐–—−ー~〜:>→]+")
_CELL_NAMES = re.compile(r"(?:[a-z][0-9]{1,2}|[0-9]{1,2}[a-z])+")
_CELL_NAME = re.compile(r"([a-z])([0-9]{1,2})|([0-9]{1,2})([a-z])")
_NUMBER = re.compile(r"[0-9]{1,2}")
# What the letter keys type when a Korean or a Japanese keyboard is left on.
_KEYS_TYPE = {
    "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ": ascii_lowercase,
    "ㄸㅒㅖㅃ": "eopq",
    "あえいんおアエインオ": "aeinoaeino",
}
_AS_LETTERS = {
    ord(unicodedata.normalize("NFKD", typed)): letter
    for row, letters in _KEYS_TYPE.items()
    for typed, letter in zip(row, letters, strict=True)
}


class _Word(NamedTuple):
    """What stands between two separators, as rows and columns in turn."""

    line: int
    text: str
    numbers: list[int]
    lettered: bool


def column_letter(column: int) -> str:
    return ascii_lowercase[column - 1].upper()


def cell_name(row: int, column: int) -> str:
    return f"{column_letter(column)}{row}"


def move_name(move: Move) -> str:
    """Text that `read_moves` reads back, even for a move that is off the board."""
    if min(move) >= 1 and max(move.c1, move.c2) <= len(ascii_lowercase):
        return f"{cell_name(move.r1, move.c1)}-{cell_name(move.r2, move.c2)}"
    return move_numbers(move)


def move_numbers(move: Move) -> str:
    return " ".join(map(str, move))


def working(board: Board, move: Move) -> str:
    """The rectangle's apples as a sum: "4 + 6"."""
    return " + ".join(str(digit) for digit in board.cells[move.area].flat if digit)


def read_moves(text: str) -> list[Move]:
    """Every move in the text (at least one), or an `UnreadableMovesError` that says where.

    A missing corner would pair up all the later ones wrongly, so a word or a line that
    holds a whole move may not also hold part of one.
    """
    if len(text) > MOST_CHARACTERS:
        raise UnreadableMovesError.of(Code.MOVES_TOO_LONG, limit=MOST_CHARACTERS)
    moves: list[Move] = []
    unpaired: list[_Word] = []
    for line in _lines(text):
        if len(_numbers(line)) >= 4 and unpaired:
            raise _incomplete(unpaired)
        for word in line:
            if unpaired and (len(word.numbers) >= 4 or word.lettered != unpaired[0].lettered):
                raise _incomplete(unpaired)
            unpaired.append(word)
            numbers = _numbers(unpaired)
            if len(numbers) % 4 == 0:
                moves += (Move(*numbers[at : at + 4]) for at in range(0, len(numbers), 4))
                unpaired = []
            elif len(numbers) > 4:
                raise _incomplete(unpaired)
        if len(_numbers(line)) >= 4 and unpaired:
            raise _incomplete(unpaired)
    if unpaired:
        raise _incomplete(unpaired)
    if not moves:
        raise UnreadableMovesError.of(Code.NO_MOVE)
    return moves


def _lines(text: str) -> Iterator[list[_Word]]:
    plain = unicodedata.normalize("NFKC", text)
    visible = "".join(each for each in plain if unicodedata.category(each) != "Cf")
    for number, line in enumerate(visible.splitlines(), 1):
        words = (_read_word(number, word) for word in _WORD.findall(line))
        yield [word for word in words if word.numbers]


def _read_word(line: int, text: str) -> _Word:
    # Decomposed, since a Korean keyboard joins two letters in a row into a syllable.
    letters = unicodedata.normalize("NFKD", text).translate(_AS_LETTERS).lower()
    parts = [part for part in _JOINERS.split(letters) if part]
    if all(_NUMBER.fullmatch(part) for part in parts):
        return _Word(line, text, [int(part) for part in parts], lettered=False)
    if not all(_CELL_NAMES.fullmatch(part) for part in parts):
        raise _quoting(Code.NOT_A_MOVE, line, text)
    numbers = []
    for letter, row, row_first, letter_last in _CELL_NAME.findall(" ".join(parts)):
        numbers += [int(row or row_first), ascii_lowercase.index(letter or letter_last) + 1]
    return _Word(line, text, numbers, lettered=True)


def _numbers(words: list[_Word]) -> list[int]:
    return [number for word in words for number in word.numbers]


def _incomplete(words: list[_Word]) -> UnreadableMovesError:
    code = Code.MISSING_CORNER if words[0].lettered else Code.MISSING_NUMBER
    return _quoting(code, words[0].line, " ".join(word.text for word in words))


def _quoting(code: Code, line: int, text: str) -> UnreadableMovesError:
    shown = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return UnreadableMovesError.of(code, line=line, found=shown)
