"""`engine.skill`: what it promises, on made-up servers whose true skills are known."""

import random
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.skill import Result, estimate


def server(days, skills=(100, 110, 90, 120), *, noise=0, ease=0, seed=0, every=1):
    chance = random.Random(seed)
    return [
        Result(player, day, day * every, skill + board + chance.gauss(0, noise))
        for day in range(days)
        for board in [chance.gauss(0, ease)]
        for player, skill in enumerate(skills)
    ]


def apples(results, player=0):
    return estimate(results)[player].apples


def test_steady_players_on_average_boards_have_their_scores_as_skill():
    skills = estimate(iter(server(12)))
    assert [round(skill.apples, 6) for skill in skills.values()] == [100, 110, 90, 120]
    assert estimate([]) == {}


def test_playing_only_the_easy_boards_gains_little():
    results = []
    for day in range(20):
        ease = 15 if day % 2 else -15
        results += [Result(regular, day, day, 100 + ease) for regular in range(4)]
        results.append(Result("easy" if day % 2 else "hard", day, day, 100 + ease))
    assert 0 <= apples(results, "easy") - apples(results, "hard") < 4


def test_a_board_that_one_player_played_leans_on_its_typical_score():
    assert apples([Result(0, "a", 0, 100)]) == 100
    assert apples([Result(0, "a", 0, 100, typical=89)]) == 120
    assert apples([Result(0, "a", 0, 100, typical=89, timed=True)]) == 110


def test_recent_games_weigh_more():
    rising = [Result(0, day, day, 90 if day < 15 else 110) for day in range(30)]
    falling = [each._replace(score=200 - each.score) for each in rising]
    assert apples(falling) < 98 < 102 < apples(rising)


def test_it_is_provisional_under_five_games_and_grows_surer():
    one, four, five, thirty = (estimate(server(days, noise=8))[0] for days in (1, 4, 5, 30))
    assert [each.provisional for each in (one, four, five)] == [True, True, False]
    assert one.uncertainty > five.uncertainty > thirty.uncertainty > 1
    assert [board for board, _ in thirty.history] == list(range(30))
    assert thirty.history[-1][1] == thirty.apples


def test_the_uncertainty_is_about_the_size_of_the_real_error():
    fits = [estimate(server(25, noise=8, seed=seed))[0] for seed in range(60)]
    within_two = sum(abs(each.apples - 100) <= 2 * each.uncertainty for each in fits)
    assert 50 <= within_two < 60


@pytest.mark.parametrize("every", [1, 7])
@pytest.mark.parametrize("score", [0, 170])
def test_no_game_among_the_first_ten_moves_a_skill_by_more_than_three(score, every):
    results = server(10, noise=8, ease=12, every=every)
    for game in results[::4]:
        without = [each for each in results if each != game]
        assert abs(apples([*without, game._replace(score=score)]) - apples(without)) <= 3


@given(
    st.lists(st.integers(100, 112), min_size=10, max_size=10),
    st.lists(st.sampled_from([0, 1, 1, 30]), min_size=10, max_size=10),
    st.integers(0, 9),
    st.sampled_from([0, 170]),
)
def test_a_freak_game_anywhere_moves_ten_steady_ones_by_three_at_most(scores, gaps, which, freak):
    days = accumulate(gaps)
    ten = [Result(0, 2 * n, next(days), score) for n, score in enumerate(scores)]
    nine = ten[:which] + ten[which + 1 :]
    instead = apples([*nine, ten[which]._replace(score=freak)])
    as_well = apples([*ten, ten[which]._replace(board=2 * which + 1, score=freak)])
    assert abs(as_well - apples(ten)) <= 3
    assert abs(instead - apples(nine)) <= 3
    assert abs(instead - apples(ten)) <= 3 + 1e-9


@given(st.lists(st.integers(0, 170), min_size=9, max_size=20), st.integers(0, 400))
def test_whatever_came_before_a_tenth_or_later_game_is_worth_three_at_most(scores, days_away):
    results = [Result(0, day, day, score) for day, score in enumerate(scores)]
    worst, best = (apples([*results, Result(0, 99, 20 + days_away, each)]) for each in (0, 170))
    assert worst <= apples(results) <= best <= worst + 3 + 1e-9


@pytest.mark.parametrize("skills", [(100, 110), (100, 110, 90, 120)])
def test_an_idle_player_does_not_make_a_board_look_hard(skills):
    results = server(8, skills)
    idle_once = [
        each._replace(score=4) if (each.player, each.day) == (1, 7) else each for each in results
    ]
    assert apples(idle_once) == pytest.approx(100)

    varied = server(8, skills, ease=12)
    always_idle = [Result("idle", day, day, 2) for day in range(8)]
    assert apples(varied + always_idle) == pytest.approx(apples(varied))


@given(st.integers(1, 14), st.integers(1, 4), st.data())
def test_quitting_never_beats_playing_on(days, players, data):
    results = server(days, range(100, 100 + players), noise=8, ease=12, seed=days)
    game = data.draw(st.sampled_from(results))
    rest = [each for each in results if each != game]
    lower, higher = sorted(data.draw(st.tuples(st.integers(0, 170), st.integers(0, 170))))
    quit_early, played_on = (
        apples([*rest, game._replace(score=score)], game.player) for score in (lower, higher)
    )
    assert quit_early <= played_on + 1e-6


def test_the_order_of_the_results_does_not_matter():
    results = [each._replace(day=each.day // 3) for each in server(15, noise=8, ease=12)]
    assert apples(results[::-1]) == pytest.approx(apples(results))


def test_a_score_that_is_no_number_is_refused():
    with pytest.raises(ValueError, match="not a finite number"):
        estimate([Result(0, 0, 0, float("nan"))])


@given(
    st.lists(
        st.builds(
            Result,
            player=st.integers(0, 4),
            board=st.integers(0, 12),
            day=st.integers(0, 3),
            score=st.sampled_from([0, 2, 90, 170]),
            typical=st.sampled_from([None, 40, 150]),
        ),
        max_size=70,
    )
)
def test_a_skill_and_an_expected_score_are_always_from_0_to_170(results):
    for skill in estimate(results).values():
        figures = [skill.apples, *(after for _, after in skill.history), *skill.expected[1:]]
        assert all(0 <= figure <= 170 for figure in figures)


def races(count, *efforts, day=14):
    """Among the first players of `server`, each at a share of their level."""
    return [
        Result(player, 100 + race, day, level * effort)
        for race in range(count)
        for player, (level, effort) in enumerate(zip((100, 110, 90), efforts, strict=False))
    ]


@pytest.mark.parametrize("rigged", [races(400, 0, 0), races(12, 1, 0.6), races(12, 1, 0.9)])
def test_what_two_accounts_play_between_them_moves_nobody_else(rigged):
    results = server(14, noise=8, ease=12)
    before, after = estimate(results), estimate(results + rigged)
    assert (after[2], after[3]) == (before[2], before[3])


@pytest.mark.parametrize("days", [0, 3, 14])
@pytest.mark.parametrize("effort", [0, 0.6, 0.9])
def test_a_rival_who_loses_on_purpose_gives_nothing_away(days, effort):
    assert apples(server(days) + races(12, 1, effort)) == pytest.approx(100)


@pytest.mark.parametrize("effort", [0, 0.6, 0.9])
def test_one_who_plays_the_latest_shared_boards_badly_moves_nobody(effort):
    results = [
        each._replace(score=each.score * effort) if each.player == 1 and each.day > 13 else each
        for each in server(26)
    ]
    assert apples(results) == pytest.approx(100)


def test_an_evening_of_rigged_races_among_three_hardly_moves_an_outsider():
    assert apples(server(14) + races(50, 1, 0.7, 0.7), player=3) == pytest.approx(120, abs=1)


def test_the_expected_score_says_why_a_best_score_on_an_easy_board_lowered_a_skill():
    easy = [Result(0, 12, 12, 115), *(Result(n, 12, 12, 130) for n in (1, 2, 3))]
    skill = estimate(server(12, [100] * 4) + easy)[0]
    assert skill.expected[0] is None
    assert skill.expected[-1] == pytest.approx(130)
    assert skill.apples < skill.history[-2][1]
