"""What the model allows beyond the kinds that use it: places, parents, entrants and positions."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.core.app import LOCAL_SERVER, NO_SERVER, open_app
from bot.core.database.migrate import APPLICATION_ID, bundled_migrations
from bot.core.permissions import Permission
from bot.features.erasure import removals
from bot.features.practice import rules as practice_rules
from bot.features.privacy import rules as privacy_rules
from bot.features.replays import rules as replay_rules
from bot.play import kinds
from bot.play.boards import dealing
from bot.play.boards import text as board_text
from bot.play.contests import daily
from bot.play.contests import store as contest_store
from bot.play.games import store as game_store
from bot.play.games.access import game_in
from bot.play.games.moves import finish_game
from bot.play.games.views import view_game
from bot.play.kinds import SPRINT, Kind
from bot.play.places import store as place_store
from bot.play.places.model import PlaceType, PostCause, PostProblem
from bot.play.refusals import PlayReason
from testkit.consistency import flaws_in
from testkit.support import SERVER, play_daily, play_some, player, refusal

ANN, BOB = player(1), player(2)
DUEL = replace(
    SPRINT, kind=Kind("duel"), is_scheduled=False, follows=None, counts=kinds.Counts.RANK
)


@pytest.fixture(autouse=True)
def _duels(monkeypatch):
    monkeypatch.setitem(kinds.RULES, DUEL.kind, DUEL)


async def add(app, kind, number, **more):
    today = await daily.today(app, SERVER)
    async with app.transaction() as uow:
        deal, hours = await dealing.deal(uow.db, f"{number}"), replace(today, number=number)
        return await contest_store.add(uow.db, SERVER, kind, deal, hours, **more)


async def test_only_a_server_is_erased_for_lack_of_the_bot(app, clock):
    async with app.transaction() as uow:
        for place_id in NO_SERVER, LOCAL_SERVER, SERVER:
            await place_store.ensure(uow.db, place_id)
        await place_store.ensure(uow.db, 77, PlaceType.GROUP)
    await play_daily(app, player(1, 77), 1)
    for _ in range(2):
        await removals.note_servers(app, set())
        clock.advance(days=31)
    left = await app.read().db.rows("SELECT id, type FROM servers ORDER BY id")
    assert list(map(tuple, left)) == [(0, "direct"), (1, "local"), (77, "group")]


async def test_only_scheduled_kinds_are_unique_by_date_and_any_contest_may_have_a_parent(app):
    first = await add(app, DUEL.kind, 1)
    second = await add(app, DUEL.kind, 2, parent_id=first.id)
    assert (second.date, second.parent_id) == (first.date, first.id)
    with pytest.raises(sqlite3.IntegrityError):
        await add(app, Kind.DAILY, 2)


async def test_a_restricted_contest_admits_only_entrants_even_when_none_is_left(app):
    async def start(who):
        async with app.transaction() as uow:
            return await game_in(uow, who, duel, start=True)

    await play_daily(app, ANN, 1)
    duel = await add(app, DUEL.kind, 1, is_restricted=True)
    async with app.transaction() as uow:
        await contest_store.enter(uow.db, duel.id, ANN.user_id, uow.now)
    assert await refusal(start(BOB)) is PlayReason.NOT_YOUR_GAME
    assert (await start(ANN)).ends_at == app.now() + timedelta(seconds=120)
    (entry,) = (await privacy_rules.export(app, ANN.user_id))["entries"]
    assert (entry["kind"], entry["number"]) == ("duel", 1)

    await privacy_rules.erase(app, ANN.user_id)
    assert not await contest_store.has_entered(app.read().db, duel.id, ANN.user_id)
    assert await refusal(start(BOB)) is PlayReason.NOT_YOUR_GAME


async def test_a_game_may_start_from_a_position(app, tmp_path):
    position = (await play_daily(app, ANN, 25)).game.board
    async with app.transaction() as uow:
        deal = await dealing.deal_position(uow.db, position)
        game_id = await game_store.add(uow.db, ANN, Kind.PRACTICE, deal)
    view = await view_game(app, ANN, game_id)
    assert (view.game.board, view.record.score) == (position, 0)
    assert board_text.heading(view.record) == "**Practice** · Best known: pending"
    await play_some(app, ANN, view, 2)
    assert (await practice_rules.restart(app, ANN, game_id)).game.board == position

    await play_some(app, ANN, view, 2)
    score = (await finish_game(app, ANN, game_id)).record.score
    subject = await replay_rules.subject_of_game(app, ANN, game_id)
    await replay_rules.replay(app, ANN, subject, replay_rules.Whose.SOLVER)
    assert (await view_game(app, ANN, game_id)).record.deal.best_known >= score > 0
    assert await flaws_in(tmp_path / "applegame.db") == []


@pytest.mark.parametrize(
    ("sentence", "problem"),
    [
        (
            "I lack Send Messages and Attach Files in <#7>",
            PostProblem(
                PostCause.MISSING_PERMISSIONS,
                7,
                (Permission.SEND_MESSAGES, Permission.ATTACH_FILES),
            ),
        ),
        ("<#7> no longer exists", PostProblem(PostCause.CHANNEL_GONE, 7)),
        ("The message could not be sent: `503`", PostProblem(PostCause.NOT_SENT, 0)),
    ],
)
async def test_version_6s_sentence_for_a_failed_post_becomes_facts(
    tmp_path, clock, sentence, problem
):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db, db:
        db.executescript("".join(bundled_migrations()[:6]))
        db.executescript(f"PRAGMA user_version = 6; PRAGMA application_id = {APPLICATION_ID}")
        db.execute(
            "INSERT INTO servers (id, post_error, post_failed_at) VALUES (9, ?, 1)", [sentence]
        )
    async with open_app(tmp_path / "old.db", clock) as app:
        assert (await place_store.get(app.read().db, 9)).failure.problem == problem
