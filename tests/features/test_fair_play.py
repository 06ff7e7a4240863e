"""Who is noted, and who never is."""

import random
from datetime import timedelta

import pytest

from bot.features.fair_play import rules as fair_play_rules
from bot.features.fair_play.evidence import Pool, near_best
from bot.features.moderation import rules as moderation_rules
from bot.play.games.active_game import open_scheduled
from bot.play.games.moves import play_moves
from bot.play.kinds import Kind
from engine import play_greedy
from testkit.support import SERVER, player

ANN = player(1)


def first_noted(chance, days, share):
    """The day on which a daily player is first noted, given their share of each best known."""
    newest_first = []
    for day in range(1, days + 1):
        best = round(chance.gauss(150, 10))
        newest_first.insert(0, (round(best * min(1, share())), best))
        if near_best(Pool.UNTIMED, newest_first[: fair_play_rules.DAYS]):
            return day
    return None


def test_a_hundred_honest_players_at_ninety_percent_go_a_year_unnoted():
    chance = random.Random(0)
    assert not any(first_noted(chance, 365, lambda: chance.gauss(0.9, 0.04)) for _ in range(100))


@pytest.mark.parametrize(("lowest", "within_days"), [(0.987, 4), (0.955, 10)])
def test_a_solver_user_is_noted_even_a_few_apples_short(lowest, within_days):
    chance = random.Random(0)
    for _ in range(100):
        assert first_noted(chance, within_days, lambda: chance.uniform(lowest, 1))


async def sprint(app, clock, wait, gaps):
    view = await open_scheduled(app, ANN, Kind.SPRINT, start=True)
    moves = play_greedy(view.game.board).moves
    assert len(moves) >= len(gaps)
    clock.advance(seconds=wait)
    for move, gap in zip(moves, gaps, strict=False):
        clock.advance(seconds=gap)
        await play_moves(app, ANN, [move], view.record.id)


@pytest.mark.parametrize(
    ("wait", "gaps", "evidence"),
    [
        pytest.param(1, [0.2] * 20, (20, 5), id="a script from the start"),
        pytest.param(60, [0.1] * 40, (40, 3.9), id="a script after a wait"),
        pytest.param(1, [0.6] * 40, None, id="very fast hands"),
        pytest.param(30, [0] * 25 + [1] * 15, None, id="a network that stalled"),
    ],
)
async def test_a_sprint_is_noted_only_if_it_is_faster_than_hands(app, clock, wait, gaps, evidence):
    app.has_sprint = True
    await sprint(app, clock, wait, gaps)
    notes = await fair_play_rules.notes(app, SERVER)
    found = [(each.moves, each.took.total_seconds()) for note in notes for each in note.evidence]
    assert found == ([evidence] if evidence else [])

    await moderation_rules.set_unranked(app, SERVER, ANN.user_id, True)
    assert await fair_play_rules.notes(app, SERVER) == []
    await moderation_rules.set_unranked(app, SERVER, ANN.user_id, False)
    assert await fair_play_rules.notes(app, SERVER) == notes
    clock.now += timedelta(days=fair_play_rules.DAYS)
    assert await fair_play_rules.notes(app, SERVER) == []
