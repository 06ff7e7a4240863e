"""Nothing that reopens a practice game destroys the game that had ended."""

from dataclasses import replace
from functools import partial

import pytest

from bot.features.history import rules as history_rules
from bot.features.home import rules as home_rules
from bot.features.practice import rules as practice_rules
from bot.play.games.model import Retry
from bot.play.games.moves import finish_game
from bot.play.games.views import view_game
from testkit.consistency import flaws_in
from testkit.support import play_some, player

ANN = player(1)
RESTARTS = [practice_rules.restart, partial(practice_rules.restart, timed=True)]


async def cleared(app, clock):
    return await play_some(app, ANN, await practice_rules.begin(app, ANN))


async def stopped(app, clock):
    view = await play_some(app, ANN, await practice_rules.begin(app, ANN), 3)
    return await finish_game(app, ANN, view.record.id)


async def second_try(app, clock):
    first = await stopped(app, clock)
    retry = Retry(1, first.record.score)
    return await play_some(
        app, ANN, await practice_rules.begin_retry(app, ANN, first.record, retry)
    )


async def out_of_time(app, clock):
    view = await play_some(
        app, ANN, await practice_rules.begin(app, ANN, seed="pie", timed=True), 3
    )
    clock.advance(seconds=120)
    return await view_game(app, ANN, view.record.id)


@pytest.mark.parametrize(
    ("end", "reopen"),
    [
        (end, how)
        for end in (cleared, stopped, second_try)
        for how in (practice_rules.undo, *RESTARTS)
    ]
    + [(out_of_time, how) for how in RESTARTS],
)
async def test_it_stays_among_the_past_games(app, clock, tmp_path, end, reopen):
    ended = (await end(app, clock)).record
    assert not (await reopen(app, ANN, ended.id)).is_over
    # Until their moves differ, it is listed once, as the game that can be continued.
    await practice_rules.restart(app, ANN, ended.id)
    listed, _ = await history_rules.past_games(app, ANN, None)
    kept = next(each.view for each in listed if each.view.record.id > ended.id)
    assert kept.reviewable
    assert replace(kept.record, id=ended.id, deal=ended.deal) == ended
    assert (await home_rules.home(app, ANN)).practice.record.id == ended.id
    assert await flaws_in(tmp_path / "applegame.db") == []


async def test_a_game_in_play_is_not_copied(app):
    view = await play_some(app, ANN, await practice_rules.begin(app, ANN), 3)
    await practice_rules.undo(app, ANN, view.record.id)
    await practice_rules.restart(app, ANN, view.record.id)
    assert await history_rules.past_games(app, ANN, None) == ([], False)
