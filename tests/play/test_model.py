"""Random play, in which the real rules and `model.py` must always agree."""

import asyncio
import itertools
import tempfile
from contextlib import AsyncExitStack
from datetime import timedelta
from functools import partial
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

from bot.core.app import open_app
from bot.core.refusals import RefusedError
from bot.features.leaderboards import rules as leaderboard_rules
from bot.features.moderation import rules as moderation_rules
from bot.features.practice import rules as practice_rules
from bot.features.privacy import rules as privacy_rules
from bot.features.races import rules as race_rules
from bot.features.races import states as race_states
from bot.features.setup import rules as setup_rules
from bot.features.skills import rules as skill_rules
from bot.features.sprint import rules as sprint_rules
from bot.features.stats import rules as stats_rules
from bot.play.boards import dealing
from bot.play.contests import daily, scheduled
from bot.play.contests.periods import Period
from bot.play.games.moves import finish_game, play_moves
from bot.play.games.views import view_game
from bot.play.kinds import RULES, Kind, Ladder
from bot.play.totals import finalising
from engine import Board, Move, generate, legal_moves, play_greedy
from testkit.consistency import flaws_in
from testkit.support import SECRET, SERVER, FakeClock, open_daily, player, settle
from tests.engine.naive import grid_of
from tests.play.model import Contest, Game, Model, RefusalError, ranks

USERS = (1, 2, 3)
PERIODS = {Period.DAY: "%F", Period.WEEK: "%G-%V", Period.MONTH: "%Y-%m", Period.ALL: ""}
ZONES = ("UTC", "America/New_York", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu")
WHOLE_BOARD = Move(1, 1, 10, 17)

users = st.sampled_from(USERS)
# Which one of however many there are, newest first.
picks = st.integers(0, 5)


def board_of(grid):
    return Board(bytes(grid.get(cell, 0) for cell in itertools.product(range(1, 11), range(1, 18))))


def pick(items, number):
    return list(items)[-1 - number % len(items)]


def move_on(grid, number):
    return pick([*legal_moves(board_of(grid))[:5], WHOLE_BOARD][::-1], number)


def ranks_in(rows):
    return {row.score.user_id: (row.rank, row.score.apples) for row in rows}


class Play(RuleBasedStateMachine):
    def __init__(self, folder):
        super().__init__()
        self.path = Path(tempfile.mkdtemp(dir=folder)) / "applegame.db"
        # A week's end, a month's end and New York's clock change are all close by.
        self.clock = FakeClock("2026-10-30 12:00")
        self.runner, self.opened = asyncio.Runner(), AsyncExitStack()
        self.run = self.runner.run
        self.model = Model(
            self.clock.now,
            lambda day, kind: grid_of(
                generate(dealing.scheduled_seed(SECRET, SERVER, day, RULES[kind]))
            ),
            lambda grid: bool(legal_moves(board_of(grid))),
        )
        self.ids = {}  # of the model's games and races
        self.restart()
        self.run(daily.today(self.app, SERVER))

    def teardown(self):
        try:
            self.compare_everything()
            self.compare_skills()
            assert self.run(flaws_in(self.path)) == []
        finally:
            self.run(self.opened.aclose())
            self.runner.close()

    def both(self, modelled, real):
        """Both results, or two Nones if both refuse for the same reason."""
        expected = reason = actual = why_really = None
        try:
            expected = modelled()
        except RefusalError as refusal:
            (reason,) = refusal.args
        try:
            actual = self.run(real)
        except RefusedError as refusal:
            why_really = refusal.reason.name
        assert why_really == reason
        return expected, actual

    def same(self, game, view):
        assert self.ids.setdefault(game, view.record.id) == view.record.id
        assert grid_of(view.game.board) == game.grid
        assert (view.record.score, view.record.finished) == (game.score, game.finished)
        if view.rank:
            assert view.rank.place == ranks(self.model.scores(game.contest))[game.user][0]

    def known_games(self):
        return [game for game in self.ids if isinstance(game, Game)]

    def pass_time(self, until):
        self.clock.now = until
        self.model.pass_time(until)

    @rule()
    def restart(self):
        self.run(self.opened.aclose())
        opening = open_app(self.path, self.clock, SECRET)
        self.app = self.run(self.opened.enter_async_context(opening))

    @rule()
    def finalise(self):
        self.run(finalising.finalise_overdue(self.app))

    @rule(seconds=st.sampled_from([10, 10, 120.5, 130, 600, 40_000, 200_000]))
    def wait(self, seconds):
        self.pass_time(self.clock.now + timedelta(seconds=seconds))

    @rule(seconds=st.sampled_from([-121, -0.001, 0, 120, 3600]))
    def reach_midnight(self, seconds):
        self.pass_time(max(self.clock.now, self.model.today.closes + timedelta(seconds=seconds)))

    @rule(zone=st.sampled_from(ZONES))
    def change_zone(self, zone):
        self.model.zone = zone
        self.run(setup_rules.change(self.app, SERVER, zone=zone))

    @rule(user=users)
    def open_daily(self, user):
        model = self.model
        game, view = self.both(
            lambda: model.select(model.attempt(user, model.today)),
            open_daily(self.app, player(user)),
        )
        if game:
            self.same(game, view)

    @rule(user=users, moves=st.integers(0, 3))
    def start_sprint(self, user, moves):
        game, view = self.both(
            partial(self.model.start_sprint, user), sprint_rules.start(self.app, player(user))
        )
        if game:
            self.same(game, view)
            self.slash_move([(user, 0)] * moves)

    @rule(user=users)
    def practise(self, user):
        view = self.run(practice_rules.begin(self.app, player(user), seed="apple"))
        self.same(self.model.select(Game(user, None, grid_of(generate("apple")))), view)

    @rule(movers=st.lists(st.tuples(users, picks), min_size=1, max_size=4))
    def slash_move(self, movers):
        for user, number in movers:
            before = self.model.selected.get(user, (None,))[0]
            try:
                move = move_on(self.model.find_active(user)[0].grid, number)
            except RefusalError:
                move = WHOLE_BOARD
            active, result = self.both(
                partial(self.model.find_active, user), play_moves(self.app, player(user), [move])
            )
            if active:
                game, plays = active
                # This soon, a first move may have been read off yesterday's post.
                just_opened = self.clock.now - self.model.today.opens < timedelta(minutes=2)
                held_back = game is not before and just_opened and result.redirect
                self.model.select(game)
                if plays and not held_back:
                    self.model.play(game, move)
                assert bool(result.redirect) == bool(held_back or not plays)
                self.same(game, result.view)

    @precondition(known_games)
    @rule(which=picks, how=st.sampled_from(["move", "move", "finish", "play out"]), number=picks)
    def use_a_games_buttons(self, which, how, number):
        game = pick(self.known_games(), which)
        arguments = self.app, player(game.user)
        if how == "finish":
            _, view = self.both(
                partial(self.model.finish, game), finish_game(*arguments, self.ids[game])
            )
        else:
            moves = play_greedy(board_of(game.grid)).moves if how == "play out" else ()
            moves = moves or [move_on(game.grid, number)]
            _, result = self.both(
                lambda: [self.model.play(game, move) for move in moves],
                play_moves(*arguments, moves, self.ids[game]),
            )
            view = result and result.view
        if view:
            self.same(game, view)

    @precondition(lambda self: sum(race.closes > self.clock.now for race in self.model.races) < 2)
    @rule(
        entrants=st.lists(users, min_size=1, unique=True),
        count_down=st.booleans(),
        minutes=st.sampled_from([2, 5]),
    )
    def start_race(self, entrants, count_down, minutes):
        host = player(entrants[0])
        lobby = self.run(race_rules.open_lobby(self.app, host, 1, minutes=minutes))
        for user in entrants:
            self.run(race_rules.join(self.app, player(user), lobby.id))
        board = self.run(race_rules.start(self.app, host, lobby.id)).contest.deal.board
        opens = self.clock.now + timedelta(seconds=10)
        race = Contest(opens, opens + timedelta(minutes=minutes), grid_of(board))
        self.model.races.append(race)
        self.ids[race] = lobby.id
        games = [self.model.attempt(user, race) for user in entrants]
        for game in games:
            game.came = None
            if not self.model.is_sprinting(game.user):
                self.model.select(game)
        if count_down:
            self.pass_time(opens)
            for game in games:
                view = self.run(race_rules.open_game(self.app, player(game.user), lobby.id))
                self.same(self.model.select(game), view)

    @precondition(lambda self: any(game.contest for game in self.known_games()))
    @rule(which=picks, struck=st.sampled_from([True, True, False]))
    def strike_or_restore(self, which, struck):
        game = pick([game for game in self.known_games() if game.contest], which)
        game.struck = struck
        self.run(moderation_rules.set_struck(self.app, SERVER, self.ids[game], struck))

    @precondition(known_games)
    @rule(which=picks)
    def unrank_or_bring_back(self, which):
        user = pick(self.known_games(), which).user
        self.model.unranked ^= {user}
        self.run(moderation_rules.set_unranked(self.app, SERVER, user, user in self.model.unranked))

    @rule()
    def compare_skills(self):
        """`flaws_in` checks their values."""
        self.run(settle(self.app))
        for ladder in Ladder:
            table = self.run(skill_rules.table(self.app, player(1), ladder))
            games = {row.skill.user_id: row.skill.games for row in table.rows}
            assert games == self.model.skill_games(ladder), ladder

    @rule(user=users)
    def erase(self, user):
        self.model.erase(user)
        self.run(privacy_rules.erase(self.app, user))
        for game in self.known_games():
            if game.user == user:
                del self.ids[game]

    # Not an invariant: looking opens today's daily, and days that nobody opens matter too.
    @rule()
    def compare_everything(self):
        model, app = self.model, self.app
        today = self.run(daily.today(app, SERVER))
        assert today.date == model.today.date
        assert (today.opens_at, today.closes_at) == (model.today.opens, model.today.closes)
        assert today.number == (model.today.date - model.days[0].date).days + 1
        for kind, period in itertools.product((Kind.DAILY, Kind.SPRINT), PERIODS):
            for day in self.run(scheduled.recent(app, SERVER, kind, 100)):
                table = self.run(leaderboard_rules.leaderboard(app, player(1), period, day))
                expected = ranks(model.totals(day.date, PERIODS[period], kind))
                assert ranks_in(table.rows) == expected, (kind, period)
        for user in USERS:
            streak = self.run(stats_rules.stats(app, SERVER, user, user)).streak
            assert (streak.current, streak.best) == model.streaks(user)
        for race in model.races:
            rows = self.run(race_states.watch(app, SERVER, self.ids[race])).rows
            came = [row for row in rows if row.rank and row.score.attendance == "present"]
            assert ranks_in(came) == ranks(model.scores(race))
        for game in self.known_games():
            self.same(game, self.run(view_game(app, player(game.user), self.ids[game])))


def test_the_rules_agree_with_the_model(tmp_path, monkeypatch):
    monkeypatch.setattr(dealing, "race_seed", lambda: "race")
    quick = settings(max_examples=15, stateful_step_count=50)
    run_state_machine_as_test(lambda: Play(tmp_path), settings=quick)
