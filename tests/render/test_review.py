import numpy as np
import pytest

from bot.render import palette
from bot.render.chart import LEGEND_BOTTOM
from bot.render.layout import OUTLINE_REACH, Layout
from bot.render.review import draw_comparison, draw_reachable
from engine import generate, legal_moves
from tests.render.looking import bounds, contrast, opened, read_cells, read_number, where


def chart(reachable, scores, marked=()):
    words = {"reachable_label": "Best", "score_label": "Score", "axis_label": "Move"}
    image = opened(draw_reachable(reachable, scores, marked, title="Review", **words))
    return image.crop((0, LEGEND_BOTTOM, image.width, image.height))


def axes(image):
    """Left, right, and the heights of the grid lines from the bottom up."""
    grid = where(image, palette.FAINT)
    lines = np.flatnonzero(grid.sum(axis=1) > 300)[::2][::-1]
    left, _, right, _ = bounds(grid[lines[1] : lines[1] + 1])
    return left, right, lines + 1


def test_both_lines_pass_through_their_values():
    reachable = [140] * 20 + [125] * 20 + [112] * 11
    scores = list(range(0, 102, 2))
    image = chart(reachable, scores)
    left, right, (zero, fifty, *_) = axes(image)
    for values, colour in ((reachable, palette.GOLD), (scores, palette.RED.skin)):
        for move in (10, 30, 45):
            y = np.flatnonzero(where(image, colour)[:, left + (right - left) * move // 50]).mean()
            assert 50 * (zero - y) / (zero - fifty) == pytest.approx(values[move], abs=1.5)
    pixels = np.asarray(image)[:, right + 12 :].astype(int)
    assert read_number((pixels[..., 0] > 190) & (pixels[..., 1] < 135)) == 100


@pytest.mark.parametrize("marked", [[1, 2, 3], [85, 84, 83], [40], [7, 7, 60]])
def test_marked_moves_get_a_dot_and_separate_badges(marked):
    image = chart([170 - move // 9 for move in range(86)], list(range(0, 171, 2)), marked)
    sky = where(image, palette.SKY)
    along_the_badges = sky[8]
    assert (along_the_badges[1:] & ~along_the_badges[:-1]).sum() == len(set(marked))
    left, right, _ = axes(image)
    lowest = np.flatnonzero(sky.any(axis=1))[-1]
    x = np.flatnonzero(sky[lowest])[-1]
    assert (x - left) / (right - left) * 85 == pytest.approx(max(marked), abs=1)


def test_a_game_without_a_move_shows_what_was_there_to_be_had():
    image = chart([143], [0])
    left, _, _ = axes(image)
    assert read_number(where(image, palette.GOLD)[:, left + 12 :]) == 143
    assert where(chart([0], [0]), palette.GOLD).any()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([], []), "a value for the start"),
        (([9, 9], [0]), "a value for the start"),
        (([9, 9], [0, 2], [0]), "Marked moves are 1 to 1"),
        (([9, 9], [0, 2], [2]), "Marked moves are 1 to 1"),
    ],
)
def test_series_that_disagree_are_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        chart(*arguments)


def test_a_comparison_lights_each_move_on_its_own_readable_board():
    board = generate("pictures")
    played, *_, better = legal_moves(board)
    image = opened(draw_comparison(board, played, better, played_title="A", better_title="B"))
    layout = Layout(portrait=False)
    width, height = layout.size
    for top, move, style in ((0, played, palette.PLAYED), (height, better, palette.SUGGESTED)):
        half = image.crop((0, top, width, top + height))
        frame = layout.box(move).grown(OUTLINE_REACH)
        assert bounds(where(half.crop(frame), style.line)) == (0, 0, frame.width, frame.height)
        bright = where(half, palette.RED.skin) | where(half, palette.GOLDEN.skin)
        assert 0 < bright[frame.area].sum() == bright.sum()
        assert (
            read_cells(half.point(lambda level: min(255, level * 3 // 2)), layout) == board.digits
        )
        dim_apple = [colour for _, colour in half.crop(layout.cell(5, 9).grown(-14)).getcolors()]
        assert contrast(min(dim_apple), max(dim_apple)) >= 3
