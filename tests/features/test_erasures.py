"""An erasure outlives a crash and every restore."""

import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from bot.cli.database import running_app
from bot.cli.settings import settings_from
from bot.core.app import open_app
from bot.core.database.errors import StoreError
from bot.core.refusals import RefusedError
from bot.features.erasure import removals
from bot.features.erasure import rules as erasure_rules
from bot.features.erasure import store as erasure_store
from bot.features.erasure.store import Note
from bot.features.privacy import rules as privacy_rules
from bot.features.sign_in.links import Target, TargetType
from bot.features.sign_in.rules import open_links
from bot.play.players.local import local_player
from bot.play.totals import mending
from testkit.consistency import flaws_in, rows
from testkit.support import SERVER, finalise_all, play_daily, player

ANN, BOB = player(111222333444555666, name="Annabelle"), player(2)


@pytest.fixture
async def path(tmp_path, app, clock):
    """Ann has beaten Bob on three days."""
    for _ in range(3):
        await play_daily(app, ANN, 3)
        await play_daily(app, BOB, 2)
        clock.advance(days=1)
    await finalise_all(app)
    return tmp_path / "applegame.db"


def back_up(path, name):
    with closing(sqlite3.connect(path)) as db, closing(sqlite3.connect(path.parent / name)) as copy:
        db.backup(copy)
    return path.parent / name


def games(path):
    return dict(rows(path, "SELECT user_id, count(*) FROM games GROUP BY user_id"))


async def erase_but_fail(app, monkeypatch, *, after_batches):
    erase_games, calls = mending.erase_games, iter(range(after_batches))

    async def failing(*arguments):
        if next(calls, None) is None:
            raise InterruptedError
        await erase_games(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(erasure_rules, "GAMES_ERASED_AT_ONCE", 1)
        patch.setattr(mending, "erase_games", failing)
        with pytest.raises(InterruptedError):
            await privacy_rules.erase(app, ANN.user_id)


@pytest.mark.parametrize("mend", [erasure_rules.after_restore, erasure_rules.apply_to])
async def test_an_older_copy_loses_the_person_and_keeps_the_rest(app, path, clock, mend):
    copy = back_up(path, "copy")
    await privacy_rules.erase(app, ANN.user_id)
    assert erasure_rules.is_behind(path, copy)
    await mend(path, copy, clock.now)
    assert games(copy) == {BOB.user_id: 3}
    assert b"Annabelle" not in copy.read_bytes()
    assert rows(copy, "SELECT user_id, wins FROM totals WHERE period = 'all'") == [(BOB.user_id, 3)]
    assert not erasure_rules.is_behind(path, copy)
    assert str(ANN.user_id) not in erasure_rules.notes_path(path).read_text()


async def test_someone_who_came_back_keeps_their_new_games(app, path, clock):
    await privacy_rules.erase(app, ANN.user_id)
    await play_daily(app, ANN, 1)
    assert (await privacy_rules.export(app, ANN.user_id))["erasures"] == [{"erased_at": clock.now}]
    copy = back_up(path, "copy")
    await erasure_rules.after_restore(path, copy, clock.now)
    assert games(copy) == {ANN.user_id: 1, BOB.user_id: 3}


async def test_a_backup_brings_the_notes_to_a_new_machine(app, path, clock, tmp_path):
    older = back_up(path, "older")
    await privacy_rules.erase(app, ANN.user_id)
    newer = back_up(path, "newer")
    elsewhere = tmp_path / "elsewhere.db"
    erasure_rules.learn_from(elsewhere, newer)
    await erasure_rules.after_restore(elsewhere, older, clock.now)
    assert games(older) == {BOB.user_id: 3}


async def test_a_lost_or_torn_file_of_notes_is_written_again(app, path):
    await privacy_rules.erase(app, ANN.user_id)
    notes = erasure_rules.notes_path(path)
    before = erasure_store.read_file(path)
    notes.write_bytes(notes.read_bytes()[:-4])
    assert erasure_store.read_file(path) == set()
    await erasure_rules.catch_up(app)
    assert erasure_store.read_file(path) == before != set()


async def test_an_erased_server_stays_erased(app, path, clock):
    copy = back_up(path, "copy")
    await removals.note_servers(app, set())
    clock.advance(days=30)
    await removals.note_servers(app, set())
    await erasure_rules.after_restore(path, copy, clock.now)
    assert rows(copy, "SELECT id FROM servers UNION SELECT server_id FROM members") == []

    await play_daily(app, BOB, 1)
    since = back_up(path, "since")
    await erasure_rules.after_restore(path, since, clock.now)
    assert rows(since, "SELECT id FROM servers") == [(SERVER,)]


@pytest.mark.parametrize("batches", [0, 2])
async def test_an_erasure_that_was_cut_short_finishes(app, path, monkeypatch, batches):
    await erase_but_fail(app, monkeypatch, after_batches=batches)
    assert games(path)[ANN.user_id] == 3 - batches
    await erasure_rules.catch_up(app)
    assert games(path) == {BOB.user_id: 3}
    assert rows(path, "SELECT user_id FROM members") == [(BOB.user_id,)]
    assert await flaws_in(path) == []


async def test_a_fast_clock_at_a_restore_gives_no_second_attempt(app, path, clock):
    await play_daily(app, ANN, 1)
    copy = back_up(path, "copy")
    await privacy_rules.erase(app, ANN.user_id)
    await erasure_rules.after_restore(path, copy, clock.now + timedelta(days=400))
    assert rows(copy, "SELECT user_id FROM spent_attempts") == [(ANN.user_id,)]


async def test_a_set_aside_copy_keeps_no_id_for_an_open_contest(app, path, clock):
    await play_daily(app, ANN, 1)
    copy = back_up(path, "copy")
    await privacy_rules.erase(app, ANN.user_id)
    await erasure_rules.apply_to(path, copy, clock.now)
    assert rows(copy, "SELECT user_id FROM spent_attempts") == []


async def test_a_terminal_finishes_its_own_erasures_and_no_others(app, path, clock):
    alone = local_player("Cat")
    await play_daily(app, alone, 1)
    notes = {Note(erasure_store.person(each.user_id), clock.now) for each in (alone, ANN)}
    erasure_store.add_to_file(path, notes)
    async with running_app(settings_from({"APPLEGAME_DB": str(path)}), in_terminal=True):
        assert games(path) == {ANN.user_id: 3, BOB.user_id: 3}


async def test_finishing_late_spares_what_was_played_meanwhile(app, path, clock, monkeypatch):
    await erase_but_fail(app, monkeypatch, after_batches=1)
    clock.advance(minutes=1)
    new = await play_daily(app, ANN, 1)
    await erasure_rules.catch_up(app)
    assert rows(path, f"SELECT id FROM games WHERE user_id = {ANN.user_id}") == [(new.record.id,)]
    assert await flaws_in(path) == []


async def test_nothing_is_erased_unless_it_can_be_noted(app, path):
    erasure_rules.notes_path(path).mkdir()
    with pytest.raises(StoreError, match=r"\.erasures cannot be read"):
        await privacy_rules.erase(app, ANN.user_id)
    assert games(path)[ANN.user_id] == 3


async def test_a_restore_ends_every_earlier_link(app, path, clock):
    token = (await open_links(app, None, secret="s")).token(BOB, Target(TargetType.HOME))
    copy = back_up(path, "copy")
    untouched = shutil.copy(copy, path.parent / "untouched")
    async with open_app(untouched, clock) as same:
        assert (await open_links(same, None, secret="s")).read(token).user_id == BOB.user_id
    await erasure_rules.after_restore(path, copy, clock.now)
    async with open_app(copy, clock) as restored:
        with pytest.raises(RefusedError):
            (await open_links(restored, None, secret="s")).read(token)
