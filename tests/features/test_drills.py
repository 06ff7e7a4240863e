"""Lessons that come back, and spotting."""

import pytest

from bot.features.practice import rules as practice_rules
from bot.features.privacy import rules as privacy_rules
from bot.features.replays import rules as replay_rules
from bot.features.training import lessons, spotting
from bot.features.training.model import Diagnosis
from bot.features.training.refusals import TrainingReason
from bot.play.games.moves import finish_game, play_moves
from bot.screens import coach, stats
from engine import Move, WrongSumError, legal_moves
from engine.coach.lessons import is_as_good
from engine.spotting.shapes import Shape
from testkit.coaching import careless_game, review_a_careless_game
from testkit.eyes import play_blind
from testkit.requests import context
from testkit.support import open_daily, player, refusal

ANN, BOB = player(1), player(2)


async def test_a_lesson_returns_after_a_day_then_three_then_seven_until_found(app, clock):
    shown = await review_a_careless_game(app, ANN)
    for days in (1, 3, 7, 7):
        clock.advance(days=days, seconds=-1)
        assert await lessons.pose(app, ANN) is None
        clock.advance(seconds=1)
        for lesson in shown:
            kept = await lessons.pose(app, ANN)
            assert kept.lesson == lesson
            is_right, missed = await lessons.judge(app, ANN, kept.id, lesson.worse)
            assert not is_right
            # Trying again, or looking, changes nothing.
            assert await lessons.judge(app, ANN, kept.id, lesson.better) == (True, missed)
            assert await lessons.reveal(app, ANN, kept.id) == missed

    clock.advance(days=7)
    kept = await lessons.pose(app, ANN)
    with pytest.raises(WrongSumError):
        await lessons.judge(app, ANN, kept.id, Move(1, 1, 10, 17))
    assert await refusal(lessons.reveal(app, BOB, kept.id)) is TrainingReason.NO_SUCH_LESSON
    await lessons.judge(app, ANN, kept.id, kept.lesson.better)
    other = min(set(legal_moves(kept.board)) - {kept.lesson.better, kept.lesson.worse})
    weighed = is_as_good(kept.board, other, kept.lesson.choice)
    assert (await lessons.judge(app, ANN, kept.id, other))[0] is weighed
    await lessons.review(app, ANN, await replay_rules.subject_of_game(app, ANN, kept.game_id))
    clock.advance(days=30)
    backlog = await lessons.backlog(app, ANN)
    assert (backlog.due, backlog.found) == (len(shown) - 1, 1)

    assert len((await privacy_rules.export(app, ANN.user_id))["lessons"]) == len(shown)
    await privacy_rules.erase(app, ANN.user_id)
    assert await app.read().db.value("SELECT count(*) FROM lessons") == 0


async def test_no_lesson_is_shown_while_a_contest_on_its_board_is_open(app, clock):
    ctx = context(app, 0)
    view = await practice_rules.begin(app, ctx.player, seed="careless 1")
    await play_moves(app, ctx.player, careless_game(1).moves)
    await coach.review_game(ctx, view.record.id)
    clock.advance(days=1)
    kept = await lessons.pose(app, ctx.player)
    await open_daily(app, BOB)
    async with app.transaction() as uow:
        await uow.db.run("UPDATE contests SET board_id = ?", view.record.deal.id)
    assert await lessons.pose(app, ctx.player) is None
    assert await refusal(lessons.reveal(app, ctx.player, kept.id)) is TrainingReason.NO_SUCH_LESSON


async def test_a_find_counts_once_and_only_in_time(app, clock):
    begun, hidden = await spotting.begin(app, ANN)
    with pytest.raises(WrongSumError):
        await spotting.find(app, ANN, begun.id, 0, Move(1, 1, 6, 6))
    stranger = spotting.find(app, BOB, begun.id, 0, hidden[0].move)
    assert await refusal(stranger) is TrainingReason.NO_SUCH_ROUND
    for number in (0, 0, 2, 1):
        await spotting.find(app, ANN, begun.id, number, hidden[number].move)
    clock.advance(seconds=63)
    await spotting.find(app, ANN, begun.id, 3, hidden[3].move)
    clock.advance(seconds=1)
    await spotting.find(app, ANN, begun.id, 4, hidden[4].move)
    assert await spotting.result(app, ANN, begun.id) == (3, 0)

    second, _ = await spotting.begin(app, ANN)
    assert await spotting.result(app, ANN, second.id) == (0, 3)
    assert (await spotting.best(app, ANN), await spotting.best(app, BOB)) == (3, 0)
    exported = (await privacy_rules.export(app, ANN.user_id))["spotting"]
    assert [each["found"] for each in exported] == [3, 0]
    await privacy_rules.erase(app, ANN.user_id)
    assert await spotting.best(app, ANN) == 0


async def test_a_blind_spot_is_drilled_and_is_in_only_its_players_stats(app):
    ctx = context(app, 0)
    untimed = await practice_rules.begin(app, ctx.player, seed="careless 1")
    await play_moves(app, ctx.player, careless_game(1).moves[:5])
    await finish_game(app, ctx.player, untimed.record.id)
    assert await spotting.diagnose(app, ctx.player) == Diagnosis(0, None)

    await play_blind(app, ctx.player, Shape.LINE, 3)
    assert (await spotting.begin(app, ctx.player))[0].focus is Shape.LINE
    own = await stats.turn_stats(ctx, ctx.player.user_id, True)
    assert "slowest to see **three or more in a line**" in own.text
    assert own.attachments[-1].draw().startswith(b"\x89PNG")
    theirs = await stats.turn_stats(context(app, 1), ctx.player.user_id, True)
    assert "slowest" not in theirs.text
