"""Unranking and erasure mend the totals in place. `test_model.py` checks what they come to."""

import pytest

from bot.features.erasure import rules as erasure_rules
from bot.features.moderation import rules as moderation_rules
from bot.features.privacy import rules as privacy_rules
from bot.play.players import data_store
from bot.play.totals import mending
from bot.play.totals import store as total_store
from testkit.consistency import flaws_in, rows
from testkit.support import SERVER, finalise_all, play_daily, player

ANN, BOB, CAT = player(1), player(2), player(3)
CHANGES = {
    "unranking": lambda app: moderation_rules.set_unranked(app, SERVER, ANN.user_id, True),
    "erasure": lambda app: privacy_rules.erase(app, ANN.user_id),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "applegame.db"


@pytest.fixture
async def bobs_games(app, clock):
    """On two finalised days, Ann was first, Bob second and Cat third."""
    ids = []
    for _ in range(2):
        await play_daily(app, ANN, 3)
        ids.append((await play_daily(app, BOB, 2)).record.id)
        await play_daily(app, CAT, 1)
        clock.advance(days=1)
    await finalise_all(app)
    return ids


async def failing(*arguments):
    raise InterruptedError


def wins(path):
    return dict(rows(path, "SELECT user_id, wins FROM totals WHERE period = 'all' AND wins"))


@pytest.mark.parametrize("change", CHANGES)
async def test_the_next_best_are_found_without_the_writer(
    app, path, bobs_games, monkeypatch, change
):
    sessions, best_rivals = set(), total_store.best_rivals

    def noting(db, *arguments):
        sessions.add(db)
        return best_rivals(db, *arguments)

    monkeypatch.setattr(total_store, "best_rivals", noting)
    await CHANGES[change](app)
    assert sessions == {app.slow_read().db}
    assert wins(path) == {BOB.user_id: 2}


@pytest.mark.parametrize("change", CHANGES)
async def test_a_strike_after_they_were_found_is_not_lost(
    app, path, bobs_games, monkeypatch, change
):
    find_rivals = mending.find_rivals

    async def overtaken(*arguments):
        found = await find_rivals(*arguments)
        await moderation_rules.set_struck(app, SERVER, bobs_games[0], True)
        await finalise_all(app)
        return found

    monkeypatch.setattr(mending, "find_rivals", overtaken)
    await CHANGES[change](app)
    assert wins(path) == {BOB.user_id: 1, CAT.user_id: 1}
    assert await flaws_in(path) == []


@pytest.mark.parametrize("change", CHANGES)
async def test_one_that_stops_midway_changes_nothing(app, path, bobs_games, monkeypatch, change):
    before = rows(path, "SELECT * FROM totals")
    monkeypatch.setattr(total_store, "count_sole_wins", failing)
    with pytest.raises(InterruptedError):
        await CHANGES[change](app)
    assert rows(path, "SELECT * FROM totals") == before
    assert await flaws_in(path) == []


async def test_a_long_erasure_that_is_cut_short_leaves_tables_right_and_can_be_repeated(
    app, path, bobs_games, monkeypatch
):
    monkeypatch.setattr(erasure_rules, "GAMES_ERASED_AT_ONCE", 1)
    with monkeypatch.context() as patch:
        patch.setattr(data_store, "erase", failing)
        with pytest.raises(InterruptedError):
            await privacy_rules.erase(app, ANN.user_id)
    assert wins(path) == {ANN.user_id: 1, BOB.user_id: 1}
    assert await flaws_in(path) == []

    await privacy_rules.erase(app, ANN.user_id)
    assert wins(path) == {BOB.user_id: 2}
    left = await privacy_rules.export(app, ANN.user_id)
    assert left["games"] == left["totals"] == left["names"] == []
    assert await flaws_in(path) == []
