"""Pacers and ghosts. `benchmarks/pacers.py` has the figures that need many boards."""

from itertools import pairwise

import pytest

from bot.core.refusals import RefusedError
from bot.features.pacers import rules as pacer_rules
from bot.features.pacers.model import NONE, USUAL
from bot.features.pacers.planner import Planner
from bot.features.practice import rules as practice_rules
from bot.features.preferences import rules as preference_rules
from bot.features.privacy import rules as privacy_rules
from bot.features.races import rules as race_rules
from bot.features.races import states as race_states
from bot.features.races import text as race_text
from bot.features.records import rules as record_rules
from bot.features.rivals import rules as rival_rules
from bot.features.rivals import text as rival_text
from bot.play.games import text as game_text
from bot.play.games.moves import finish_game, play_moves
from bot.play.games.views import view_game
from engine import Game, generate, pacer, play_greedy
from testkit.support import SERVER, play_sprint, player

ANN, BOB, CY = player(1, name="Ann"), player(2, name="Bob"), player(3, name="Cy")


async def play(app, clock, view, moves):
    """A move a second, until time is up."""
    for move in play_greedy(view.game.board).moves[:moves]:
        clock.advance(seconds=1)
        await play_moves(app, ANN, [move], view.record.id)
    clock.advance(minutes=3)
    return await view_game(app, ANN, view.record.id)


async def rivals(app, view):
    found = await rival_rules.rivals_of(app.read(), view.record)
    return {str(rival_text.name(each)): each.pace for each in found}


@pytest.mark.parametrize("target", [10, 80, 140])
def test_a_line_is_legal_uneven_and_its_share_of_the_good_line(target):
    for seed in "abcde":
        board = generate(seed)
        good = play_greedy(board)
        line = pacer.play(board, good.moves, target)
        game = Game.replay(board, [each.move for each in line])
        assert [each.score for each in game.history()][1:] == [each.score for each in line]
        assert game.score == pytest.approx(good.score * target / 145, abs=5)
        gaps = [b - a for a, b in pairwise([0, *(each.share for each in line), 1])]
        assert max(gaps) > 2 * min(gaps) > 0


async def test_timed_practice_has_a_pacer_that_is_no_aid_and_is_erased(app, clock):
    view = await practice_rules.begin(app, ANN, timed=True)
    assert await rivals(app, view) == {"🤖 Pacer 80": []}
    assert await pacer_rules.line_played(app, view.record) is None

    view = await play(app, clock, view, 20)
    score, line = view.record.score, await pacer_rules.line_played(app, view.record)
    theirs = Game.replay(view.game.start, [each.move for each in line]).score
    remarks = game_text.remarks(await view_game(app, ANN, view.record.id))
    assert f"to {score}" in remarks or f"{score} to" in remarks
    assert str(theirs) in remarks
    assert (await record_rules.records(app, SERVER, 1, 1)).best.score == score

    # A board that is given up does not weaken the next pacer.
    await play(app, clock, await practice_rules.begin(app, ANN, timed=True), 1)
    following = await practice_rules.begin(app, ANN, timed=True)
    assert list(await rivals(app, following)) == [f"🤖 Pacer {score + 3}"]

    await privacy_rules.erase(app, ANN.user_id)
    assert await app.read().db.value("SELECT count(*) FROM pacer_lines") == 0


async def test_the_clock_brings_a_pacer_and_a_second_try_brings_your_ghost(app, clock):
    view = await practice_rules.begin(app, ANN)
    assert await rivals(app, view) == {}
    view = await practice_rules.restart(app, ANN, view.record.id, timed=True)
    assert list(await rivals(app, view)) == ["🤖 Pacer 80"]

    first = await play(app, clock, await practice_rules.begin(app, ANN, timed=True, pacer=NONE), 3)
    assert await rivals(app, first) == {}
    again = await practice_rules.restart(app, ANN, first.record.id)
    scores = [each.score for each in first.game.history()]
    assert await rivals(app, again) == {"👻 Your ghost": scores + scores[-1:] * 117}
    assert "You won" in game_text.remarks(await play(app, clock, again, 4))

    with pytest.raises(RefusedError, match=r"(?i)pacer"):
        await practice_rules.begin(app, ANN, timed=True, pacer=99)


async def test_a_closed_sprint_is_raced_against_those_who_allow_it(app, clock):
    own, *_ = [await play_sprint(app, clock, who, 5) for who in (ANN, BOB, CY)]
    await preference_rules.set_ghost(app, CY, False)
    with pytest.raises(RefusedError):
        await rival_rules.race_sprint(app, ANN, own.record.contest.id)
    with pytest.raises(RefusedError):
        await rival_rules.race_own_ghost(app, ANN, own.record.id)

    clock.advance(days=1)
    view = await rival_rules.race_sprint(app, ANN, own.record.contest.id)
    assert list(await rivals(app, view)) == ["👻 Your ghost", "Bob"]
    view = await rival_rules.race_own_ghost(app, ANN, own.record.id)
    assert (await rivals(app, view))["👻 Your ghost"][-1] == own.record.score


async def test_a_races_pacer_takes_no_rank_and_hides_its_moves_until_the_close(app, clock):
    race = await race_rules.open_lobby(app, ANN, None, 2)
    await race_rules.join(app, BOB, race.id)
    with pytest.raises(RefusedError):
        await race_rules.set_pacer(app, BOB, race.id, USUAL)
    await race_rules.set_pacer(app, ANN, race.id, 120)
    race = await race_rules.start(app, ANN, race.id)
    line = await app.part(Planner).line(race.contest.deal, 120)

    clock.advance(seconds=70)
    running = await race_states.watch(app, SERVER, race.id)
    assert 0 < running.pacer.score < line[-1].score
    assert running.pacer.next_move_at > clock.now
    for who in (ANN, BOB):
        view = await race_rules.open_game(app, who, race.id)
        await play_moves(app, who, play_greedy(view.game.board).moves[:1], view.record.id)
        view = await finish_game(app, who, view.record.id)
        assert ("Pacer 120" in (game_text.remarks(view) or "")) == (who is BOB)
    over = await race_states.watch(app, SERVER, race.id)
    assert [row.rank for row in over.rows] == [1, 1]
    assert f"🤖 Pacer 120 · **{line[-1].score}** · Nobody beat it" in race_text.message(over)
    assert await pacer_rules.line_played(app, view.record) is None

    clock.advance(minutes=2)
    assert await pacer_rules.line_played(app, view.record) == line
    assert (await race_rules.rematch(app, BOB, race.id, None)).pacer == 120
