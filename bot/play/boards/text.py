"""Naming a board or a move, and spelling a board out."""

from collections.abc import Sequence
from datetime import datetime
from typing import Protocol

from bot.i18n import Markup, _, formats, lazy, lazy_pgettext, markup, ngettext, plain_text
from bot.play.boards import best_known_text
from bot.play.boards.model import Deal
from bot.play.contests.model import Contest
from bot.play.kinds import Rules, Timer
from engine import COLUMNS, Board, Move, notation
from engine.difficulty import MOST_STARS

_LETTERS = " ".join(map(notation.column_letter, range(1, COLUMNS + 1)))
_ROW = lazy("Row {number}: {digits}")
# One for each number of stars, from none.
_GRADES = (
    lazy_pgettext("difficulty", "Easy"),
    lazy_pgettext("difficulty", "Fairly easy"),
    lazy_pgettext("difficulty", "Medium"),
    lazy_pgettext("difficulty", "Fairly hard"),
    lazy_pgettext("difficulty", "Hard"),
    lazy_pgettext("difficulty", "Very hard"),
)


class Dealt(Protocol):
    """Whatever has a board and may belong to a contest, such as a game."""

    @property
    def rules(self) -> Rules: ...
    @property
    def deal(self) -> Deal: ...
    @property
    def contest(self) -> Contest | None: ...


def title(of: Contest | Dealt) -> Markup:
    contest = _contest(of)
    if contest is None:
        return of.rules.title.fill()
    return numbered(of.rules, contest.number, contest.part, contest.parts)


def heading(of: Contest | Dealt) -> Markup:
    rules, contest, deal = of.rules, _contest(of), of.deal
    shows_seed = rules.shows_seed and deal.has_public_seed
    return markup.dotted(
        markup.bold(title(of)),
        formats.long_date(contest.date) if contest and rules.is_scheduled else None,
        None if deal.is_position else grade(deal.stars),
        best_known_text.of_board(deal.best_known),
        _("seed {seed}", seed=markup.literal(deal.seed)) if shows_seed else None,
    )


def day_choice(day: Contest) -> Markup:
    stars = star_row(day.deal.stars)
    return markup.dotted(title(day), formats.long_date(day.date), stars)


def closing(contest: Contest) -> Markup:
    closes_at = contest.closes_at
    if contest.rules.timer is Timer.SHARED:
        return time_left(closes_at)
    return _("Closes {time} ({from_now})", time=closes_at, from_now=formats.from_now(closes_at))


def time_left(ends_at: datetime) -> Markup:
    # Translators: {from_now} reads "in 3 minutes".
    return _("Ends {from_now}", from_now=formats.from_now(ends_at))


def score_caption(score: int) -> Markup:
    return _("Score {score}", score=score)


def move_name(move: Move) -> Markup:
    return Markup(notation.move_name(move))


def move_count(moves: int) -> Markup:
    return ngettext("{count} move", "{count} moves", moves)


def grid(board: Board | str) -> Markup:
    """Narrow enough for a phone, which leaves no room for column numbers."""
    rows = (f"{number:2} {' '.join(row)}" for number, row in enumerate(str(board).split(), 1))
    return markup.lines(
        markup.code_block(f"   {_LETTERS}", *rows),
        _("Columns A–Q are 1–17 (E is 5, J is 10, O is 15)."),
    )


def alt_text(board: Board, name: str, stars: int | None, status: str, last: Move | None) -> str:
    """Enough to play from without seeing the picture."""
    with plain_text():
        # Looked up once for all ten, as this is on the path of every move.
        row = _ROW.template()
        rows = enumerate(str(board).replace(".", "0").split(), 1)
        return spoken(
            name,
            None if stars is None else _("{stars} of 5 stars", stars=stars),
            status,
            last and _("Last move {move}", move=move_name(last)),
            _("Columns A to Q, with 0 for a cleared cell"),
            *(row.format(number=number, digits=" ".join(digits)) for number, digits in rows),
        )


def spoken(*facts: str | None) -> str:
    """Separate facts as alt text, with a stop after each so that a screen reader pauses."""
    return " ".join([f"{fact}." for fact in facts if fact])


def _contest(of: Contest | Dealt) -> Contest | None:
    return of if isinstance(of, Contest) else of.contest


def numbered(rules: Rules, number: int, part: int = 1, parts: int = 1) -> Markup:
    # It is typed back as `#1234`, so it has no separator.
    return rules.title.fill(number=Markup(number), part=part, parts=parts)


def star_row(stars: int) -> Markup:
    return Markup("★" * stars + "☆" * (MOST_STARS - stars))


def grade(stars: int) -> Markup:
    return markup.spaced(star_row(stars), _GRADES[stars])


def grade_name(stars: int) -> str:
    return str(_GRADES[stars])


def mean_stars(stars: Sequence[int]) -> Markup:
    mean = formats.number(sum(stars) / len(stars), decimals=1)
    return _("Mean difficulty {stars} ★", stars=mean)
