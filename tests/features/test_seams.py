"""Where matches, training and rivals meet restores, outages, erasure and groups."""

from dataclasses import replace

from bot.core.app import open_app
from bot.features.backups import rules as backup_rules
from bot.features.backups.rules import Copies
from bot.features.coach import rules as coach_rules
from bot.features.erasure import removals
from bot.features.erasure import rules as erasure_rules
from bot.features.groups import rules as group_rules
from bot.features.matches import challenges, role_store, roles
from bot.features.matches import rules as match_rules
from bot.features.matches.model import EVENT
from bot.features.pacers import rules as pacer_rules
from bot.features.pacers.model import USUAL
from bot.features.practice import rules as practice_rules
from bot.features.training import puzzles
from bot.features.watch import rules as watch_rules
from bot.play.games.moves import finish_game
from bot.play.outages import rules as outage_rules
from bot.play.places import store as place_store
from bot.play.places.model import PlaceType
from testkit.support import SECRET, SERVER, play_some, player

ANN, BOB, CY = (player(n, name=name) for n, name in enumerate(("Ann", "Bob", "Cy"), 1))


async def challenge_all(app):
    app.has_sprint = True
    return (await challenges.make(app, ANN, None, None)).challenge


async def test_a_restore_gives_no_match_the_id_in_an_old_button(tmp_path, clock):
    database, backup, restored = (tmp_path / name for name in ("a.db", "b.db", "c.db"))
    async with open_app(database, clock, SECRET) as app:
        backup_rules.back_up(database, backup)
        lost = await challenge_all(app)
    await backup_rules.prepare_restore(Copies(database), backup, restored, clock.now)
    async with open_app(restored, clock, SECRET) as app:
        assert (await challenge_all(app)).match.id > lost.match.id


async def test_those_who_take_up_an_open_challenge_watch_only_its_host(app):
    challenge, games = await challenge_all(app), {}
    for moves, who in enumerate((ANN, BOB, CY), 1):
        view = await match_rules.start(app, who, challenge.contest_id)
        await play_some(app, who, view, moves)
        games[who] = (await finish_game(app, who, view.record.id)).record.id

    async def watched_by(who):
        return {each.name for each in (await watch_rules.showing(app, who, games[who])).companions}

    assert await watched_by(BOB) == await watched_by(CY) == {"Ann"}
    assert await watched_by(ANN) == {"Bob", "Cy"}


async def test_an_interrupted_game_is_in_no_mean_and_makes_no_challenge(app, clock):
    async def usual():
        trends = await coach_rules.trends(app, ANN)
        return trends.pace, await pacer_rules.target_for(app.read(), ANN, USUAL)

    await play_some(app, ANN, await practice_rules.begin(app, ANN, timed=True), 20)
    clock.advance(minutes=3)
    before = await usual()
    cut = await play_some(app, ANN, await practice_rules.begin(app, ANN, timed=True), 13)
    await outage_rules.report_outage(app, clock.now)
    clock.advance(minutes=3)
    assert await usual() == before
    assert await challenges.score_to_lend(app, ANN, cut.record.id) is None


async def test_a_group_in_which_somebody_only_trains_is_kept_for_a_year(app, clock):
    for place_id in SERVER, SERVER + 1:
        await group_rules.enter(app, place_id)
    await puzzles.reveal(app, ANN, (await puzzles.pose(app, ANN)).puzzle.id)
    clock.advance(days=364)
    await group_rules.erase_unused(app)
    assert await place_store.ids_of_type(app.read().db, PlaceType.GROUP) == {SERVER}


async def test_an_erased_server_leaves_no_id_among_those_who_refuse_challenges(app):
    for who in ANN, BOB, player(BOB.user_id, SERVER + 1):
        await challenges.set_takes_challenges(app, who, False)
    await erasure_rules.erase_server(app, SERVER)
    assert [await challenges.takes_challenges(app, who) for who in (ANN, BOB)] == [True, False]


async def test_a_role_waits_while_the_bot_is_out_of_its_server_and_an_erasure_does_not(app):
    async with app.transaction() as uow:
        draft = await match_rules.draft(uow, ANN, EVENT, None)
        match = await match_rules.deal(uow, replace(draft, role_id=7))
        await role_store.put(uow.db, match, ANN.user_id, is_confirmed=True)
        await role_store.outdate(uow.db, match.id, uow.now)
    await removals.note_servers(app, set())
    await erasure_rules.erase_person(app, ANN.user_id)
    assert (await roles.due(app), await role_store.grants(app.read().db, match)) == ([], {})
    await removals.note_servers(app, {SERVER})
    assert [each.id for each in await roles.due(app)] == [match.id]


async def test_a_rank_in_a_challenge_for_two_is_final_once_both_have_played(app):
    made = await challenges.make(app, ANN, BOB, None)
    finals = []
    for who in ANN, BOB:
        view = await match_rules.start(app, who, made.challenge.contest_id)
        finals.append((await finish_game(app, who, view.record.id)).rank.is_final)
    assert finals == [False, True]
