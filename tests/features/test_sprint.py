"""The sprint and its ghosts. `test_kinds` covers the hidden board and its clock."""

import hmac

import pytest

from bot.features.moderation import rules as moderation_rules
from bot.features.posts import recaps
from bot.features.practice import rules as practice_rules
from bot.features.preferences import rules as preference_rules
from bot.features.privacy import rules as privacy_rules
from bot.features.races import rules as race_rules
from bot.features.replays import rules as replay_rules
from bot.features.replays.refusals import ReplayReason
from bot.features.rivals.rules import Rival, rivals_of
from bot.features.setup import rules as setup_rules
from bot.features.sprint import rules as sprint_rules
from bot.play.contests import daily
from bot.play.games.moves import play_moves
from bot.play.kinds import Kind
from bot.play.refusals import PlayReason
from engine import generate, play_greedy
from testkit.support import SECRET, SERVER, play_some, play_sprint, player, refusal

ANN, BOB = player(1), player(2)


async def ghost_names(app, view):
    return [ghost.member for ghost in await rivals_of(app.read(), view.record)]


async def test_the_seed_follows_the_published_rule(app):
    seed = hmac.new(SECRET.encode(), f"{SERVER}:2026-12-25:sprint".encode(), "sha256")
    record = (await sprint_rules.start(app, ANN)).record
    assert record.deal.board == generate(seed.hexdigest()[:16])
    today = await daily.today(app, SERVER)
    assert (record.contest.opens_at, record.contest.closes_at) == (today.opens_at, today.closes_at)


async def test_looking_starts_nothing_and_shows_no_digit(app, clock):
    await play_sprint(app, clock, BOB, 3)
    status = await sprint_rules.status(app, ANN)
    assert (status.view, status.players) == (None, 1)
    assert (status.contest.deal.seed, status.contest.deal.board.total) == ("", 0)
    assert (await privacy_rules.export(app, ANN.user_id))["games"] == []
    today = practice_rules.begin(app, ANN, day="today", game=Kind.SPRINT)
    assert await refusal(today) is PlayReason.BOARD_HIDDEN


async def test_a_closed_sprint_can_be_practised_and_replayed(app, clock):
    played = await play_sprint(app, clock, ANN, 3)
    clock.advance(days=1)
    again = await practice_rules.begin(app, BOB, day="yesterday", game=Kind.SPRINT)
    assert again.game.board == played.game.start
    for day in (None, "yesterday"):
        subject = await replay_rules.subject_named(app, ANN, day, None, Kind.SPRINT)
        assert (
            await replay_rules.replay(app, ANN, subject, replay_rules.Whose.MINE)
        ).game == played.game
    assert await refusal(replay_rules.subject_named(app, ANN, None, None, Kind.DAILY)) is (
        ReplayReason.NOTHING_TO_REVIEW
    )


async def test_turning_it_off_stops_new_starts_but_no_running_clock(app):
    running = await sprint_rules.start(app, ANN)
    await setup_rules.change(app, SERVER, sprint=False)
    assert await sprint_rules.offered_today(app, SERVER) is None
    assert await refusal(sprint_rules.start(app, BOB)) is PlayReason.SPRINT_OFF
    assert (await play_some(app, ANN, running, 1)).record.score > 0
    await setup_rules.change(app, SERVER, sprint=True)
    assert not (await sprint_rules.start(app, BOB)).is_over


@pytest.mark.parametrize("race_starts_first", [False, True])
async def test_no_race_takes_a_player_away(app, clock, race_starts_first):
    race = await race_rules.open_lobby(app, BOB, 1, 10)
    await race_rules.join(app, ANN, race.id)
    if race_starts_first:
        await race_rules.start(app, BOB, race.id)
    view = await sprint_rules.start(app, ANN)
    await race_rules.start(app, BOB, race.id)
    for move in play_greedy(view.game.board).moves[:3]:
        result = await play_moves(app, ANN, [move])
        assert (result.view.record.id, result.played) == (view.record.id, 1)
        clock.advance(seconds=6)
    assert (await race_rules.open_game(app, ANN, race.id)).record.rules.kind == Kind.RACE


async def test_a_sprint_keeps_the_servers_streak(app, clock):
    for _ in range(2):
        await play_sprint(app, clock, ANN, 1)
        clock.advance(days=1)
    assert (await recaps.recap(app, await daily.today(app, SERVER))).server_streak == 2


async def test_a_ghost_is_a_score_for_each_second(app, clock):
    view = await sprint_rules.start(app, ANN)
    scores = []
    for wait in (0.5, 59.5, 60.9):
        clock.advance(seconds=wait)
        view = await play_some(app, ANN, view, 1)
        scores.append(view.record.score)
    bobs = await sprint_rules.start(app, BOB)
    assert await ghost_names(app, bobs) == []

    clock.advance(seconds=1)
    first, second, last = scores
    pace = [0] + [first] * 59 + [second] * 60 + [last]
    assert await rivals_of(app.read(), bobs.record) == [Rival(pace, member=ANN.name)]


async def test_the_ghosts_are_the_leader_and_those_nearest_the_players_mean(app, clock):
    await play_sprint(app, clock, ANN, 12)
    clock.advance(days=1)
    for moves in (1, 3, 11, 13, 22, 30):
        await play_sprint(app, clock, player(100 + moves), moves)
    anns, newcomers = await sprint_rules.start(app, ANN), await sprint_rules.start(app, BOB)
    assert await ghost_names(app, anns) == ["player 130", "player 113", "player 111"]
    assert await ghost_names(app, newcomers) == ["player 130", "player 103", "player 101"]

    await play_sprint(app, clock, player(200))
    assert await ghost_names(app, anns) == ["player 130", "player 113", "player 111"]


async def test_nobody_is_a_ghost_who_opted_out_was_struck_or_has_left(app, clock):
    views = [await play_sprint(app, clock, player(number), 2) for number in (11, 12, 13)]
    own = await sprint_rules.start(app, ANN)
    assert len(await ghost_names(app, own)) == 3
    await preference_rules.set_ghost(app, player(11), False)
    await moderation_rules.set_struck(app, SERVER, views[1].record.id, True)
    await privacy_rules.erase(app, 13)
    assert await ghost_names(app, own) == []
    assert (await privacy_rules.export(app, 11))["settings"][0]["ghost"] == 0
    await preference_rules.set_ghost(app, player(11), True)
    assert await ghost_names(app, own) == ["player 11"]
