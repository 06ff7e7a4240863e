import numpy as np
import pytest

from bot.render import palette
from bot.render.chart import LEGEND_BOTTOM
from bot.render.days import Day, draw_days
from tests.render.looking import bounds, opened, read_number, where

FULL = Day("Full", 5, 170, 85.0)


def chart(days):
    return opened(draw_days(days, title="Recent days", own_label="You", server_label="Server"))


def rows(days):
    image = chart(days)
    tops = range(LEGEND_BOTTOM, LEGEND_BOTTOM + 50 * len(days), 50)
    return [image.crop((0, top, image.width, top + 50)) for top in tops]


def test_bars_ticks_stars_and_numbers_match_each_day():
    days = [Day(f"Dec {n}", n % 6, 13 * n - 12, 150 - 9.5 * n) for n in range(1, 14)]
    full, *others = rows([FULL, *days])
    zero, _, end, _ = bounds(where(full, palette.RED.skin))
    apple = (end - zero) / 170
    star = where(full, palette.GOLD).sum() / 5
    for day, row in zip(days, others, strict=True):
        left, _, right, _ = bounds(where(row, palette.SKY))
        assert ((left + right) / 2 - zero) / apple == pytest.approx(day.server_mean, abs=0.5)
        bar_end = bounds(where(row, palette.RED.skin))[2]
        hidden_by_the_tick = abs(day.score - day.server_mean) < 3
        assert hidden_by_the_tick or (bar_end - zero) / apple == pytest.approx(day.score, abs=0.5)
        assert round(where(row, palette.GOLD).sum() / star) == day.stars
        assert read_number(np.asarray(row)[:, end + 10 :, 0] > 170) == day.score


def test_a_missed_day_keeps_its_row_and_differs_from_a_score_of_nothing():
    missed, nothing = rows([Day("Mon", None, None, None), Day("Mon", None, 0, None)])
    assert where(missed, palette.MUTED).any()
    assert not where(missed, palette.CREAM).any()
    assert where(nothing, palette.CREAM).any()
    for row in (missed, nothing):
        assert not (where(row, palette.RED.skin) | where(row, palette.SKY)).any()


def test_a_long_label_stops_short_of_the_stars():
    [row] = rows([Day("Wednesday the twenty-third", 5, None, None)])
    stars_left = bounds(where(row, palette.GOLD))[0]
    assert bounds(where(row, palette.MUTED)[:, :600])[2] < stars_left


@pytest.mark.parametrize("count", [0, 15])
def test_too_few_or_too_many_days_are_refused(count):
    with pytest.raises(ValueError, match=f"1 to 14 days, not {count}"):
        chart([FULL] * count)
