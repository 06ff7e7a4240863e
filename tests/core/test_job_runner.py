"""The workers are shared fairly. Shown by order and counts, never by time."""

import asyncio
import os
from functools import partial

import pytest

from bot.core.rate_limits import BURST_SECONDS
from bot.core.refusals import CoreReason, RefusedError
from bot.core.workers.job_runner import JobRunner
from bot.core.workers.pool import JobClass
from bot.features.difficulty import rules as difficulty_rules
from bot.features.difficulty.rules import Upload
from bot.features.practice import rules as practice_rules
from bot.play.boards import best_known
from bot.play.contests import daily
from engine import UnreadableBoardError, generate
from testkit import screenshots
from testkit.support import SERVER, player, until
from tests.core import sample_jobs

ANN = player(1000)
REVIEW_SECONDS = 2


def upload(name, data):
    return Upload(name, len(data), partial(asyncio.sleep, 0, data))


async def cancel(tasks):
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)


@pytest.fixture
async def reviews(app, tmp_path):
    """As many jobs as long as a review as there is room for. None of them ever ends."""
    job = sample_jobs.hold, tmp_path / "started", tmp_path / "never"
    waiting = [
        asyncio.create_task(app.job_runner.run_for(user_id, REVIEW_SECONDS, *job))
        for user_id in range(JobClass.SHORT.most_jobs)
    ]
    await asyncio.sleep(0)
    yield waiting
    await cancel(waiting)


async def test_reviews_hold_up_no_screenshot(app, reviews):
    board = generate("pie")
    shot = upload("shot.png", screenshots.saved(screenshots.draw(board)))
    assert await difficulty_rules.boards_in_upload(app, ANN.user_id, shot) == ([board], True)
    assert not any(review.done() for review in reviews)


async def solved_daily(app):
    async with asyncio.timeout(120):
        while (await daily.today(app, SERVER)).deal.best_known is None:  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def test_the_daily_is_solved_while_players_keep_asking_for_hints(app):
    async def keep_asking(user_id):
        while True:
            await app.job_runner.run_for(user_id, 0.5, int)

    await daily.today(app, SERVER)
    tasks = [asyncio.create_task(keep_asking(user_id)) for user_id in range(5)]
    tasks.append(asyncio.create_task(best_known.BestKnownTask(app).run()))
    await solved_daily(app)
    assert not any(task.done() for task in tasks)
    await cancel(tasks)


async def test_a_request_that_is_refused_as_busy_costs_nothing(app, reviews):
    for _ in range(10):
        with pytest.raises(RefusedError, match="WORKER_BUSY"):
            await app.job_runner.run_for(ANN.user_id, REVIEW_SECONDS, int)
    app.charge(ANN.user_id, BURST_SECONDS)


async def test_a_player_who_stops_waiting_pays_nothing(app, reviews):
    await cancel(reviews[-1:])
    app.charge(len(reviews) - 1, BURST_SECONDS)


async def test_a_job_costs_the_time_that_it_used(app):
    await app.job_runner.run_for(ANN.user_id, REVIEW_SECONDS, sample_jobs.compute, 0.2)
    app.charge(ANN.user_id, BURST_SECONDS - 1)
    with pytest.raises(RefusedError, match="TOO_FAST"):
        app.charge(ANN.user_id, 0.9)


async def test_a_new_practice_board_pays_for_its_best_known_score(app):
    assert await best_known.of_seed(app, 0, "solved")
    app.job_runner.best_known_seconds = JobRunner.best_known_seconds
    app.charge(ANN.user_id, BURST_SECONDS - JobRunner.best_known_seconds)
    with pytest.raises(RefusedError, match="TOO_FAST"):
        await practice_rules.begin(app, ANN, seed="new")
    await practice_rules.begin(app, ANN, seed="solved")


async def test_no_file_is_downloaded_unless_there_is_room_to_read_it(app):
    begun = []

    async def slow_download():
        begun.append(True)
        await asyncio.Future()

    big = Upload("big.png", 9_900_000, slow_download)
    tasks = [asyncio.create_task(difficulty_rules.boards_in_upload(app, n, big)) for n in range(30)]
    await until(lambda: len(begun) + sum(task.done() for task in tasks) == 30)
    assert len(begun) == JobClass.READING.most_jobs
    assert {task.exception().reason for task in tasks if task.done()} == {CoreReason.WORKER_BUSY}
    await cancel(tasks)


async def test_a_text_file_is_read_in_a_worker_and_one_at_a_time(app, monkeypatch):
    monkeypatch.setattr(difficulty_rules, "read_boards", lambda _: pytest.fail("read in the bot"))
    hopeless = upload("ones.txt", b"1\n" * 2000)
    first, *others = await asyncio.gather(
        *(difficulty_rules.boards_in_upload(app, ANN.user_id, hopeless) for _ in range(20)),
        return_exceptions=True,
    )
    assert isinstance(first, UnreadableBoardError)
    assert {each.reason for each in others} == {CoreReason.ONE_AT_A_TIME}
    assert app.job_runner.pool.pid(JobClass.READING) not in (None, os.getpid())
