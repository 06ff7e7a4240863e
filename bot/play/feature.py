"""How a feature joins in. `play` imports no feature, and calls what each declares here.

Hooks that take a `UnitOfWork` run inside the transaction of the change that they follow, in the
order of `bot/features/installed.py`.
"""

from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple, TypeVar, TypeVarTuple

from bot.core.app import App, UnitOfWork
from bot.i18n import Markup
from bot.play import kinds
from bot.play.contests.model import Contest
from bot.play.games.model import GameRecord
from bot.play.kinds import Rules

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


class Erasure(NamedTuple):
    user_id: int
    asked_at: datetime
    # The erasure is being redone on a backup in which they have played since. What is new stays.
    has_returned: bool


class Remark(NamedTuple):
    """A line that is worded later, once its reader's language is known."""

    wording: Callable[..., Markup]
    facts: tuple[object, ...]

    def words(self) -> Markup:
        return self.wording(*self.facts)


@dataclass(frozen=True, kw_only=True, eq=False)
class Feature:
    """A server's erasure needs no hook: its rows reference `servers` with `ON DELETE CASCADE`."""

    kinds: tuple[Rules, ...] = ()
    # Each runs for as long as the app does, and is then cancelled. `app.time.repeat` makes one.
    loops: tuple[Callable[[App], Coroutine[None, None, None]], ...] = ()
    # The bot calls this every minute, to delete what has expired.
    tidy: Callable[[App], Awaitable[None]] | None = None

    # A contest has closed, and its results are in the totals.
    on_close: Callable[[UnitOfWork, Contest], Awaitable[None]] | None = None
    # A result in a closed contest is about to change, by a strike or an outage. Undo what
    # `on_close` did: it is called again afterwards.
    on_unfinalise: Callable[[UnitOfWork, Contest], Awaitable[None]] | None = None
    # A score in this contest, open or closed, has been struck or restored. Correct what showed it.
    on_strike: Callable[[UnitOfWork, Contest], Awaitable[None]] | None = None
    # An outage has interrupted a game in this contest, which may still be open.
    on_outage: Callable[[UnitOfWork, Contest], Awaitable[None]] | None = None
    # A member has been unranked or ranked again. It takes the server's id and the user's.
    on_unrank: Callable[[UnitOfWork, int, int], Awaitable[None]] | None = None

    # A line to show under the result of a game that is over.
    remark: Callable[[UnitOfWork, GameRecord], Awaitable[Remark | None]] | None = None
    # The games that this ended game's player may watch in full, even while the contest is open.
    opponents: Callable[[UnitOfWork, GameRecord], Awaitable[Sequence[GameRecord]]] | None = None
    # Whether the feature has put this contest's board in front of the whole server.
    has_posted: Callable[[UnitOfWork, Contest], Awaitable[bool]] | None = None

    # All that it stores about a person: for each section of their export, a query on the user ?1.
    exports: Mapping[str, str] = field(default_factory=dict)
    # Their games are gone by now. Their rows in `members` go next.
    erase: Callable[[UnitOfWork, Erasure], Awaitable[None]] | None = None


_installed: list[Feature] = []


def install(features: Iterable[Feature]) -> None:
    _installed[:] = features
    for feature in _installed:
        kinds.register(*feature.kinds)


def installed() -> list[Feature]:
    # With none, an erasure would leave data behind and say nothing.
    if not _installed:
        raise RuntimeError("Call bot.features.installed.install() before using the app.")
    return _installed


async def call_each(
    hook_of: Callable[[Feature], Callable[[*_Arguments], Awaitable[_Result]] | None],
    *arguments: *_Arguments,
) -> list[_Result]:
    """Call one hook in each feature that has it, and return their answers."""
    return [await hook(*arguments) for feature in installed() if (hook := hook_of(feature))]
