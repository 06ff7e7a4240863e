import io
import random

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageSequence

from bot.render import palette
from bot.render.board import draw_board
from bot.render.layout import OUTLINE_REACH, Layout
from bot.render.replay import draw_replay
from engine import Board, Game, Move, generate, play_greedy
from tests.render.looking import bounds, opened, where

START = generate("pictures")


def replay(game, title="Daily #12", status="Score {}".format):
    return draw_replay(game, title=title, stars=3, status=status)


def still(game):
    return opened(draw_board(game.board, title="Daily #12", stars=3, status=f"Score {game.score}"))


@pytest.mark.parametrize("count", [0, 1, 12])
def test_frames_show_each_rectangle_and_then_its_apples_gone(count):
    game = Game.replay(START, play_greedy(START).moves[:count])
    gif = Image.open(io.BytesIO(replay(game)))
    assert gif.info["loop"] == 0
    frames = [frame.convert("RGBA") for frame in ImageSequence.Iterator(gif)]
    assert all(frame.getchannel("A").getextrema() == (255, 255) for frame in frames)
    assert frames[-1].info["duration"] >= 3000

    frames = [frame.convert("RGB") for frame in frames]
    for frame, position in zip(frames[::2], game.history(), strict=True):
        assert np.array_equal(frame, still(position))
    for before, chosen, move in zip(frames[:-1:2], frames[1::2], game.moves, strict=True):
        outline = Layout(portrait=False).box(move).grown(OUTLINE_REACH)
        assert ImageChops.difference(before, chosen).getbbox() == outline
        assert bounds(where(chosen, palette.PLAYED.line) & ~where(before, palette.PLAYED.line))


def longest_game():
    """85 moves, from the middle of the board outwards, so that they grow wide."""
    chance = random.Random(1)
    cells = np.zeros((10, 17), dtype=int)
    moves = [Move(row, 9, row + 1, 9) for row in range(1, 10, 2)]
    moves += [Move(row, 9 - gap, row, 9 + gap) for gap in range(1, 9) for row in range(1, 11)]
    for r1, c1, r2, c2 in moves:
        digit = chance.randint(1, 9)
        cells[r1 - 1, c1 - 1], cells[r2 - 1, c2 - 1] = digit, 10 - digit
    return Game.replay(Board.from_cells(cells), moves)


def test_the_longest_game_is_under_2_mb_even_with_the_largest_outlines(monkeypatch):
    game = longest_game()
    assert (len(game.moves), game.score) == (85, 170)
    # Worse than any real game: every outline spans the board, and every heading is new.
    monkeypatch.setattr(Layout, "box", whole_grid_for(game.moves, Layout.box))
    picture = replay(game, title="", status=lambda score: f"{score * 7919} apples gone " * 9)
    assert Image.open(io.BytesIO(picture)).n_frames == 171
    assert len(picture) < 2_000_000


def whole_grid_for(moves, box):
    return lambda layout, move: layout.grid if move in moves else box(layout, move)
