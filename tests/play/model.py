"""The rules of play as plainly as they can be written: no SQL, no stored totals, no lazy days."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from tests.engine.naive import apples_in

ONE_DAY = timedelta(days=1)
SPRINT_TIME = timedelta(seconds=121)


class RefusalError(Exception):
    """Its argument names the `Reason` that the real rules should give."""


@dataclass(eq=False)
class Contest:
    opens: datetime
    closes: datetime
    grid: dict
    date: object = None  # a race has none
    sprint: "Contest | None" = None  # a daily's, which has no date either
    games: dict = field(default_factory=dict)
    spent: set = field(default_factory=set)


@dataclass(eq=False)
class Game:
    user: int
    contest: Contest | None
    grid: dict
    score: int = 0
    finished: bool = False
    struck: bool = False
    came: bool | None = True  # to a race: None until its board is shown, and False if late
    ends: datetime | None = None  # a sprint's clock, with its second of grace


def end_of(day, zone):
    return datetime.combine(day + ONE_DAY, time(), ZoneInfo(zone)).astimezone(UTC)


def ranks(scores):
    return {
        user: (1 + sum(other > score for other in scores.values()), score)
        for user, score in scores.items()
    }


class Model:
    """One server. `grid_on` gives a date's boards, and `has_move` tells whether a grid has one."""

    def __init__(self, now, grid_on, has_move):
        self.now, self.zone = now, "UTC"
        self._grid_on, self._has_move = grid_on, has_move
        self.days, self.races = [], []
        self.unranked = set()
        self.selected = {}  # by user: a game, and the day on which it was last used
        self._add_day(now.date(), end_of(now.date() - ONE_DAY, "UTC"))

    @property
    def today(self):
        return self.days[-1]

    def pass_time(self, until):
        self.now = until
        while self.today.closes <= until:
            following = self.today.date + ONE_DAY
            while end_of(following, self.zone) <= self.today.closes:
                following += ONE_DAY
            self._add_day(following, self.today.closes)

    def select(self, game):
        """A race that is counting down gives way only to a sprint. Otherwise it becomes unseen."""
        if game.came is None and game.contest.opens <= self.now and self.is_live(game):
            game.came = self.now - game.contest.opens <= game.contest.closes - self.now
        before, _ = self.selected.get(game.user, (game, None))
        counting_down = before.contest and self.now < before.contest.opens
        if counting_down and game is not before and not game.ends:
            self.selected[game.user] = before, None
        else:
            self.selected[game.user] = game, self.today
        return game

    def attempt(self, user, contest):
        if user in contest.spent:
            raise RefusalError("ATTEMPT_SPENT")
        return contest.games.setdefault(user, Game(user, contest, dict(contest.grid)))

    def start_sprint(self, user):
        sprint = self.today.sprint
        if user not in sprint.games and user not in sprint.spent:
            if self.now + SPRINT_TIME > sprint.closes:
                raise RefusalError("TOO_LATE_TO_START")
            self.attempt(user, sprint).ends = self.now + SPRINT_TIME
        return self.select(self.attempt(user, sprint))

    def is_sprinting(self, user):
        game = self.today.sprint.games.get(user)
        return game is not None and self.is_live(game)

    def is_live(self, game):
        if game.contest and self.now < game.contest.opens:
            raise RefusalError("RACE_NOT_BEGUN")
        ends = game.ends or (game.contest and game.contest.closes)
        return not game.finished and not (ends and ends <= self.now)

    def find_active(self, user):
        """The game that `/move` ends up selecting, and whether it plays there."""
        if user not in self.selected:
            return self.attempt(user, self.today), True
        game, used_on = self.selected[user]
        if self.is_live(game) and (game.contest or used_on is self.today):
            return game, used_on is not None
        return self.attempt(user, self.today), game.finished and used_on is not self.today

    def play(self, game, move):
        if not self.is_live(game):
            return
        self.select(game)
        cells = apples_in(game.grid, *move)
        if sum(game.grid[cell] for cell in cells) == 10:
            for cell in cells:
                del game.grid[cell]
            game.score += len(cells)
            game.finished = not self._has_move(game.grid)

    def finish(self, game):
        if self.is_live(game):
            self.select(game).finished = True

    def erase(self, user):
        self.selected.pop(user, None)
        for contest in self.days + self.races + [day.sprint for day in self.days]:
            game = contest.games.pop(user, None)
            if game and (game.score or game.finished or game.struck or game.ends):
                contest.spent.add(user)

    def scores(self, contest):
        played = self.played(contest)
        return {user: score for user, score in played.items() if user not in self.unranked}

    def skill_games(self, ladder):
        """How many games each player's skill rests on."""
        contests = self.days
        if ladder == "speed":
            contests = [day.sprint for day in self.days] + [
                race
                for race in self.races
                if race.closes - race.opens == timedelta(minutes=2) and len(self.scores(race)) > 1
            ]
        closed = (contest for contest in contests if contest.closes <= self.now)
        return Counter(user for contest in closed for user in self.scores(contest))

    def played(self, contest):
        """Looking at a daily is not playing it. Coming to a race or starting a sprint is."""
        return {
            user: game.score
            for user, game in contest.games.items()
            if game.came and not game.struck and (game.score or contest.date is None)
        }

    def totals(self, anchor, pattern, kind):
        """Over the days whose dates give the same text as the anchor's for a `strftime` pattern."""
        total = Counter()
        for day in self.days:
            if day.date.strftime(pattern) == anchor.strftime(pattern):
                total.update(self.scores(day.sprint if kind == "sprint" else day))
        return total

    def streaks(self, user):
        """The current one, which lives until today closes, and the best."""
        played = (self.played(day) | self.played(day.sprint) for day in self.days)
        marks = "".join("x" if user in scores else " " for scores in played)
        runs = [len(run) for run in marks.removesuffix(" ").split(" ")]
        return runs[-1], max(runs)

    def _add_day(self, day, opens):
        closes = end_of(day, self.zone)
        sprint = Contest(opens, closes, self._grid_on(day, "sprint"))
        self.days.append(Contest(opens, closes, self._grid_on(day, "daily"), day, sprint))
