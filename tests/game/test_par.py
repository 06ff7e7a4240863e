import asyncio
import os
from dataclasses import replace
from pathlib import Path

import pytest

from bot.game import analysis, daily, par, practice, setup
from bot.game.allowance import Allowance
from bot.game.par import ParKeeper
from bot.game.refusals import RefusedError, Why
from bot.store import boards
from engine import Game, play_greedy
from tests.support import SERVER, play_daily, player, until, work_out_pars

ANN = player(1)


def cpu_ticks(pid):
    return int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11])


async def test_par_is_ready_ahead_of_need_opens_no_contest_and_is_kept(arcade, clock):
    await setup.change(arcade, SERVER, channel_id=1, zone="seoul")
    await work_out_pars(arcade)
    assert await daily.recent(arcade, SERVER, 5) == []

    for _ in range(2):
        deal = (await daily.today(arcade, SERVER)).deal
        line = await boards.par_line(arcade.look().db, deal)
        assert deal.par == Game.replay(deal.board, line).score > play_greedy(deal.board).score
        clock.advance(days=1)
    async with arcade.change() as at:
        await boards.set_par(at.db, deal, 170, [], 170)
    assert await par.of_seed(arcade, ANN.user_id, deal.seed) == deal.par


async def test_a_contest_gets_its_par_before_newer_practice(arcade):
    today = await daily.today(arcade, SERVER)
    await practice.begin(arcade, ANN)
    assert await boards.next_without_par(arcade.look().db) == today.deal


@pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="needs /proc to see the search")
async def test_play_goes_on_when_the_worker_is_killed_mid_search(arcade, monkeypatch):
    monkeypatch.setattr(par, "_AFTER_A_FAULT_SECONDS", 0)
    monkeypatch.setattr(par, "_IDLE_SECONDS", 0.01)
    analyst = arcade.analyst
    assert await par.of_seed(arcade, ANN.user_id, "warm up")
    pid, quick = analyst.worker.process.pid, analyst.effort
    analyst.effort = replace(quick, par=100)
    seat = await play_daily(arcade, ANN, 1)
    idle_ticks = cpu_ticks(pid)
    keeper = asyncio.create_task(ParKeeper(arcade).run())
    try:
        await until(lambda: cpu_ticks(pid) > idle_ticks + 10)
        assert (await play_daily(arcade, ANN, 1)).record.deal.par is None
        analyst.effort = quick
        os.kill(pid, 9)
        assert len((await play_daily(arcade, ANN, 1)).game.moves) == 3
        async with asyncio.timeout(180):
            while (await daily.today(arcade, SERVER)).deal.par is None:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
    finally:
        keeper.cancel()
        await asyncio.wait([keeper])
    assert analyst.worker.process.pid != pid
    assert (await daily.today(arcade, SERVER)).deal.par > seat.record.score


async def test_a_player_whose_search_is_killed_is_told_and_can_ask_again(arcade):
    game_id = (await practice.begin(arcade, ANN, seed="apple")).record.id
    asking = asyncio.create_task(analysis.hint(arcade, ANN, game_id))
    await until(lambda: arcade.analyst.worker.process.pid)
    with pytest.raises(RefusedError, match="ONE_AT_A_TIME"):
        await analysis.hint(arcade, ANN, game_id)
    os.kill(arcade.analyst.worker.process.pid, 9)
    with pytest.raises(RefusedError, match="WORKER_DIED"):
        await asking
    seat, move = await analysis.hint(arcade, ANN, game_id)
    assert seat.game.play(move).score >= 2


def test_an_allowance_is_per_player_refills_and_survives_a_clock_jump(clock):
    allowance = Allowance(burst=4, per_second=0.5)
    allowance.spend(1, clock(), 4)
    allowance.spend(2, clock(), 4)
    with pytest.raises(RefusedError) as refusal:
        allowance.spend(1, clock())
    assert refusal.value.why is Why.TOO_FAST
    clock.advance(seconds=refusal.value.facts["seconds"])
    allowance.spend(1, clock())
    clock.advance(days=-1)
    allowance.spend(1, clock(), 4)
