import asyncio
import sqlite3
from functools import partial

import pytest

from bot.core.database.batches import MOST_CHANGES
from bot.core.database.connections import open_database
from bot.core.database.errors import StoreError

SCHEMA = """CREATE TABLE notes (text UNIQUE);
            CREATE TABLE replies (note REFERENCES notes (text) DEFERRABLE INITIALLY DEFERRED);"""


@pytest.fixture
async def database(tmp_path):
    async with open_database(tmp_path / "test.db", [SCHEMA]) as database:
        yield database


def writing(text, then_raise=None):
    async def change(db):
        await db.run("INSERT INTO notes VALUES (?)", text)
        if then_raise:
            raise then_raise
        return text

    return change


async def notes(database):
    rows = await database.reader.rows("SELECT text FROM notes ORDER BY rowid")
    return [row["text"] for row in rows]


async def together(database, *changes):
    return await asyncio.gather(*map(database.batched, changes), return_exceptions=True)


async def test_changes_that_arrive_together_share_a_commit_up_to_a_limit(database):
    async def write_and_count_committed(db):
        await db.run("INSERT INTO notes VALUES (NULL)")
        return len(await notes(database))

    seen = await together(database, *[write_and_count_committed] * (MOST_CHANGES + 2))
    assert seen == [0] * MOST_CHANGES + [MOST_CHANGES] * 2
    assert len(await notes(database)) == MOST_CHANGES + 2


async def test_a_change_that_raises_is_undone_alone(database):
    refusal = ValueError()
    outcomes = await together(database, writing("a"), writing("b", refusal), writing("c"))
    assert outcomes == ["a", refusal, "c"]
    assert await notes(database) == ["a", "c"]


async def test_a_failed_commit_is_every_callers_outcome(database):
    async def fails_at_commit(db):
        await db.run("INSERT INTO replies VALUES ('missing')")

    outcomes = await together(database, writing("a"), writing("b", ValueError()), fails_at_commit)
    assert [type(outcome) for outcome in outcomes] == [sqlite3.IntegrityError] * 3
    assert await notes(database) == []


async def test_a_full_disk_keeps_none_of_the_batch_and_the_next_goes_in(database):
    async with database.transaction() as db:
        await db.run("PRAGMA max_page_count = 1")
    outcomes = await together(database, writing("a"), writing("b" * 100_000), writing("c"))
    assert all(isinstance(error, StoreError) and "full" in str(error) for error in outcomes)
    assert await database.batched(writing("d")) == "d"
    assert await notes(database) == ["d"]


@pytest.mark.parametrize("kinds", ["btb", "tbt", "bbtbb", "ttbbt"])
async def test_batches_and_transactions_keep_their_order_of_arrival(database, kinds):
    ways = {"b": database.batched, "t": partial(in_block, database)}
    await asyncio.gather(*(ways[kind](writing(number)) for number, kind in enumerate(kinds)))
    assert await notes(database) == list(range(len(kinds)))


async def test_a_change_that_arrives_during_a_batch_joins_the_next(database):
    late = []

    async def invites_another(db):
        late.append(asyncio.create_task(database.batched(writing("late"))))
        return await notes(database)

    assert await database.batched(invites_another) == []
    assert await late[0] == "late"


async def test_a_caller_who_gives_up_costs_the_others_nothing(database):
    async def outlives_its_caller(db):
        callers[1].cancel()

    changes = (writing("never begun"), outlives_its_caller, writing("kept"))
    callers = [asyncio.create_task(database.batched(change)) for change in changes]
    await asyncio.sleep(0)
    callers[0].cancel()
    assert await callers[2] == "kept"
    assert await notes(database) == ["kept"]


async def test_closing_waits_for_the_batches_in_line(tmp_path):
    texts = list(range(10 * MOST_CHANGES))
    async with open_database(tmp_path / "test.db", [SCHEMA]) as database:
        callers = asyncio.gather(*(database.batched(writing(text)) for text in texts))
        await asyncio.sleep(0)
    assert await callers == texts


async def test_changes_that_keep_coming_at_closing_are_kept_or_refused(tmp_path):
    path, kept = tmp_path / "test.db", []

    async def keep_writing(player):
        with pytest.raises(StoreError, match="stopping"):  # noqa: PT012
            while True:
                kept.append(await database.batched(writing(f"{player} {len(kept)}")))

    async with open_database(path, [SCHEMA]) as database:
        players = asyncio.gather(*map(keep_writing, range(5)))
        await database.batched(writing("first"))
    await players
    async with open_database(path, [SCHEMA]) as database:
        assert sorted(await notes(database)) == sorted(["first", *kept])


async def test_a_cancelled_batch_keeps_nothing_and_leaves_nobody_waiting(database):
    async def cancels_the_batch(db):
        asyncio.current_task().cancel()
        await asyncio.sleep(0)

    outcomes = await together(database, writing("a"), cancels_the_batch)
    assert [type(outcome) for outcome in outcomes] == [asyncio.CancelledError] * 2
    assert await database.batched(writing("b")) == "b"
    assert await notes(database) == ["b"]


async def in_block(database, change):
    async with database.transaction() as db:
        return await change(db)


async def test_a_block_that_raises_or_is_cancelled_is_undone_alone(database):
    async def gives_up(db):
        await writing("given up")(db)
        asyncio.current_task().cancel()
        await asyncio.sleep(0)

    refusal = ValueError()
    changes = (writing("a"), writing("b", refusal), gives_up, writing("never begun"), writing("c"))
    callers = [asyncio.create_task(in_block(database, change)) for change in changes]
    await asyncio.sleep(0)
    callers[3].cancel()
    outcomes = await asyncio.gather(*callers, return_exceptions=True)
    assert [outcomes[each] for each in (0, 1, 4)] == ["a", refusal, "c"]
    assert [caller.cancelled() for caller in callers[2:4]] == [True, True]
    assert await notes(database) == ["a", "c"]


async def test_no_block_ends_well_if_the_commit_that_it_shares_fails(database):
    async def fails_at_commit(db):
        await db.run("INSERT INTO replies VALUES ('missing')")

    blocks = (in_block(database, change) for change in (writing("a"), fails_at_commit))
    outcomes = await asyncio.gather(*blocks, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [sqlite3.IntegrityError] * 2
    assert await notes(database) == []
