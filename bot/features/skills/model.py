"""A player's skill, as it is stored and shown."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.play.kinds import Ladder
from engine.skill import PROVISIONAL_BELOW

TREND_GAMES = 7


class Step(NamedTuple):
    """A skill after one contest, and the score expected in it. A first game has none."""

    contest_id: int
    after: float
    expected: int | None


class Change(NamedTuple):
    """What one game did to a skill. `before` is None for the player's first."""

    ladder: Ladder
    before: float | None
    after: float
    provisional: bool
    expected: int | None


@dataclass(frozen=True, slots=True)
class PlayerSkill:
    user_id: int
    name: str
    ladder: Ladder
    apples: float
    uncertainty: float
    games: int
    # Their latest contests, oldest first.
    history: tuple[Step, ...]

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_BELOW

    @property
    def trend(self) -> tuple[float, int] | None:
        """How far it has moved, and in how many games. Moves while provisional are only noise."""
        games = min(TREND_GAMES, self.games - PROVISIONAL_BELOW)
        if games <= 0:
            return None
        return self.history[-1].after - self.history[-1 - games].after, games

    def change_in(self, contest_id: int) -> Change | None:
        forgotten = self.games - len(self.history)
        before = None
        for number, (each, after, expected) in enumerate(self.history, forgotten + 1):
            if each == contest_id and (before is not None or not forgotten):
                return Change(self.ladder, before, after, number < PROVISIONAL_BELOW, expected)
            before = after
        return None
