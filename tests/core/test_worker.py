import asyncio
import os
import signal
import time
import traceback
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from bot.core.refusals import CoreReason, RefusedError
from bot.core.tasks import in_background
from bot.core.workers import process, queue
from bot.core.workers.pool import JobClass
from bot.core.workers.process import Job, WorkerProcess
from bot.core.workers.queue import JobQueue
from engine.errors import WrongSumError
from engine.vision import UnsureReadingError
from testkit.support import until
from tests.core import sample_jobs

pytestmark = pytest.mark.cold_workers


def job(function, *arguments, budget=60):
    return Job(budget, function, arguments)


@pytest.fixture
def queued():
    return JobQueue(WorkerProcess("test", prepare=sample_jobs.chatter))


@pytest.fixture
async def close(queued):
    """The worker is served until this is called."""
    async with AsyncExitStack() as stack:
        await stack.enter_async_context(in_background(queued.serve()))
        yield stack.aclose


@pytest.fixture
def worker(queued, close):
    return queued


@pytest.fixture
async def held(worker, tmp_path):
    """A job that occupies the worker, and the file that lets it end."""
    started, release = tmp_path / "started", tmp_path / "release"
    holding = asyncio.create_task(worker.run(job(sample_jobs.hold, started, release)))
    await until(started.exists)
    return holding, release


async def test_results_and_errors_come_back_and_secrets_do_not_go(worker, monkeypatch):
    for name in "DISCORD_TOKEN", "APPLEGAME_SECRET", "DISCORD_CLIENT_SECRET", "ANOTHER_PROGRAMS":
        monkeypatch.setenv(name, "a secret")
    with pytest.raises(ValueError, match="apple"):
        await worker.run(job(int, "apple"))
    pid, environment = await worker.run(job(sample_jobs.chatter))
    assert (pid, environment["PATH"]) == (worker.process.pid, os.environ["PATH"])
    assert [name for name, value in environment.items() if value == "a secret"] == []


@pytest.mark.parametrize(
    ("function", "kind", "words", "attributes"),
    [
        (sample_jobs.wrong_sum, WrongSumError, r"4 \+ 5", {}),
        (sample_jobs.unsure_reading, UnsureReadingError, None, {"seen": "12?"}),
        (sample_jobs.own_arguments, RuntimeError, "OwnArgumentsError.*row 3, column 7", {}),
        (sample_jobs.holds_a_lock, RuntimeError, "ValueError.*apple", {}),
    ],
)
async def test_an_error_crosses_with_its_traceback(worker, function, kind, words, attributes):
    with pytest.raises(kind, match=words) as caught:
        await worker.run(job(function))
    assert vars(caught.value).items() >= attributes.items()
    assert f"in {function.__name__}\n" in "".join(traceback.format_exception(caught.value))


async def test_a_job_gives_way_to_urgent_ones_only_for_as_long_as_its_delay(worker, held):
    holding, release = held

    def submit(delay):
        return asyncio.create_task(worker.run(job(time.perf_counter_ns), delay))

    patient, overdue = submit(600), submit(0.02)
    await asyncio.sleep(0.05)
    urgent = submit(0)
    await asyncio.sleep(0)
    release.touch()
    await holding
    assert await overdue < await urgent < await patient


async def test_a_hint_goes_before_a_review_that_has_waited_out_a_full_queue(
    worker, held, monkeypatch
):
    holding, release = held

    async def submit(job_class, at):
        monkeypatch.setattr(queue, "time", SimpleNamespace(monotonic=lambda: at))
        task = asyncio.create_task(worker.run(job(time.perf_counter_ns), job_class.delay_seconds))
        await asyncio.sleep(0)
        return task

    reviews = JobClass.for_budget(2)
    review = await submit(reviews, at=0)
    hint = await submit(JobClass.for_budget(1), at=2 * reviews.most_jobs)
    release.touch()
    await holding
    assert await hint < await review


async def test_a_death_costs_one_job_and_the_rest_get_a_new_worker(worker, held):
    holding, _ = held
    following, first_pid = asyncio.create_task(worker.run(job(os.getpid))), worker.process.pid
    os.kill(first_pid, 9)
    with pytest.raises(RefusedError, match="WORKER_DIED"):
        await holding
    assert await following != first_pid


async def test_closing_in_the_middle_of_a_job_kills_the_worker_once(close, held, monkeypatch):
    kill, killed = asyncio.subprocess.Process.kill, []
    monkeypatch.setattr(
        asyncio.subprocess.Process, "kill", lambda it: (killed.append(it), kill(it))
    )
    holding, _ = held
    await close()
    with pytest.raises(RefusedError, match="WORKER_DIED"):
        await holding
    assert len(killed) == 1


@pytest.mark.parametrize(
    "hang",
    [(time.sleep, 600), (sample_jobs.compute, 600), (signal.raise_signal, signal.SIGSTOP)],
    ids=["blocked", "spinning", "frozen"],
)
async def test_a_hung_worker_is_replaced_and_the_log_says_so(worker, hang, monkeypatch, caplog):
    monkeypatch.setattr(process, "SLACK_SECONDS", 0)
    first_pid = await worker.run(job(os.getpid))
    async with asyncio.timeout(60):
        with pytest.raises(RefusedError, match="WORKER_DIED"):
            await worker.run(job(*hang, budget=0.15))
    assert f"The test worker hung in the job {hang[0].__name__}" in caplog.text
    assert await worker.run(job(os.getpid)) != first_pid


async def test_a_job_that_is_only_short_of_the_processor_has_not_hung(worker, monkeypatch):
    monkeypatch.setattr(process, "SLACK_SECONDS", 2)
    slowed = job(sample_jobs.compute, 0.1, 0.3, budget=0.1)
    await worker.run(slowed)
    assert 0.1 <= slowed.cpu_seconds_used < slowed.limit


async def test_a_caller_who_leaves_costs_neither_the_worker_nor_anothers_answer(worker, held):
    (holding, release), pid = held, worker.process.pid
    dropped, following = (asyncio.create_task(worker.run(job(int, n))) for n in "12")
    await asyncio.sleep(0)
    dropped.cancel()
    holding.cancel()
    release.touch()
    assert (await following, worker.process.pid) == (2, pid)


async def test_after_closing_no_new_worker_starts(worker, close, held):
    waiting = asyncio.create_task(worker.run(job(int)))
    await close()
    outcomes = await asyncio.gather(held[0], waiting, worker.run(job(int)), return_exceptions=True)
    assert [each.reason for each in outcomes] == [CoreReason.WORKER_DIED] * 3
    assert worker.process.pid is None


async def test_an_idle_worker_stops_and_the_next_job_gets_a_new_one(worker, held, monkeypatch):
    monkeypatch.setattr(queue, "IDLE_SECONDS", 0)
    holding, release = held
    first = worker.process.pid
    waiting = asyncio.create_task(worker.run(job(os.getpid)))
    await asyncio.sleep(0.05)
    release.touch()
    await holding
    assert await waiting == first
    await until(lambda: worker.process.pid is None)
    assert await worker.run(job(os.getpid)) != first


@pytest.mark.skipif(not hasattr(os, "nice"), reason="needs niceness")
async def test_a_worker_gives_way_but_not_so_far_that_it_starves(worker):
    # Each step of niceness costs a fifth of the processor time that is contended for.
    assert os.nice(0) <= await worker.run(job(os.nice, 0)) <= os.nice(0) + 5
