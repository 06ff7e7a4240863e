import asyncio
import os
from pathlib import Path
from unittest.mock import AsyncMock

import pytest

from bot.core.rate_limits import RateLimiter
from bot.core.refusals import CoreReason, RefusedError
from bot.core.workers.pool import JobClass
from bot.features.coach import rules as coach_rules
from bot.features.practice import rules as practice_rules
from bot.features.setup import rules as setup_rules
from bot.play.boards import best_known
from bot.play.boards import store as board_store
from bot.play.boards.best_known import BestKnownTask
from bot.play.contests import daily
from bot.play.places import store as place_store
from engine import Game, play_greedy
from testkit.support import SERVER, play_daily, player, solve_boards, until

ANN = player(1)


def cpu_ticks(pid):
    return int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11])


async def test_best_known_is_ready_ahead_of_need_opens_no_contest_and_is_kept(app, clock):
    await setup_rules.change(app, SERVER, channel_id=1, zone="seoul")
    await solve_boards(app)
    assert await daily.recent(app, SERVER, 5) == []

    for _ in range(2):
        deal = (await daily.today(app, SERVER)).deal
        line = await board_store.best_line(app.read().db, deal)
        assert (
            deal.best_known == Game.replay(deal.board, line).score > play_greedy(deal.board).score
        )
        clock.advance(days=1)
    async with app.transaction() as uow:
        await board_store.set_best_known(uow.db, deal, 170, [], 170)
    assert await best_known.of_seed(app, ANN.user_id, deal.seed) == deal.best_known


async def test_a_board_whose_seed_is_too_long_to_type_has_a_best_known_on_demand(app):
    deal = (await practice_rules.begin(app, ANN, timed=True)).record.deal
    assert not deal.has_public_seed
    assert await best_known.of_deal(app, ANN.user_id, deal) > play_greedy(deal.board).score / 2


async def test_a_contest_gets_its_best_known_before_newer_practice(app):
    today = await daily.today(app, SERVER)
    await practice_rules.begin(app, ANN)
    assert await board_store.next_unsolved_in_contest(app.read().db) == today.deal


@pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="needs /proc to see the search")
async def test_play_goes_on_when_the_worker_is_killed_mid_search(app, monkeypatch):
    monkeypatch.setattr(best_known, "AFTER_A_FAULT_SECONDS", 0)
    monkeypatch.setattr(best_known, "IDLE_SECONDS", 0.01)
    # Or the search of a coming board would be queued with the same long budget, and use it all.
    monkeypatch.setattr(place_store, "active", AsyncMock(return_value=[]))
    runner = app.job_runner
    assert await best_known.of_seed(app, ANN.user_id, "warm up")
    pid, quick = runner.pool.pid(JobClass.CONTEST), runner.best_known_seconds
    runner.best_known_seconds = 100
    view = await play_daily(app, ANN, 1)
    idle_ticks = cpu_ticks(pid)
    keeper = asyncio.create_task(BestKnownTask(app).run())
    try:
        await until(lambda: cpu_ticks(pid) > idle_ticks + 10)
        assert (await play_daily(app, ANN, 1)).record.deal.best_known is None
        runner.best_known_seconds = quick
        os.kill(pid, 9)
        assert len((await play_daily(app, ANN, 1)).game.moves) == 3
        async with asyncio.timeout(180):
            while (await daily.today(app, SERVER)).deal.best_known is None:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
    finally:
        keeper.cancel()
        await asyncio.wait([keeper])
    assert runner.pool.pid(JobClass.CONTEST) != pid
    assert (await daily.today(app, SERVER)).deal.best_known > view.record.score


async def test_a_player_whose_search_is_killed_is_told_and_can_ask_again(app):
    game_id = (await practice_rules.begin(app, ANN, seed="apple")).record.id
    asking = asyncio.create_task(coach_rules.hint(app, ANN, game_id))
    await until(lambda: app.job_runner.pool.pid(JobClass.QUICK))
    with pytest.raises(RefusedError, match="ONE_AT_A_TIME"):
        await coach_rules.hint(app, ANN, game_id)
    os.kill(app.job_runner.pool.pid(JobClass.QUICK), 9)
    with pytest.raises(RefusedError, match="WORKER_DIED"):
        await asking
    view, hint = await coach_rules.hint(app, ANN, game_id)
    assert view.game.play(hint.move).score >= 2


def test_an_allowance_is_per_player_refills_and_survives_a_clock_jump(clock):
    limiter = RateLimiter(burst=4, per_second=0.5)
    limiter.spend(1, clock(), 4)
    limiter.spend(2, clock(), 4)
    with pytest.raises(RefusedError) as refusal:
        limiter.spend(1, clock())
    assert refusal.value.reason is CoreReason.TOO_FAST
    clock.advance(seconds=refusal.value.facts["seconds"])
    limiter.spend(1, clock())
    clock.advance(days=-1)
    limiter.spend(1, clock(), 4)
