"""Naming a board or a move, and spelling a board out."""

from datetime import datetime

from bot.features.races.model import Race
from bot.features.rating import text as rating_text
from bot.features.replays.rules import Subject
from bot.i18n import Markup, _, formats, lazy, markup, ngettext, plain_text
from bot.play.boards import best_known_text
from bot.play.contests.model import Contest
from bot.play.games.model import GameRecord
from bot.play.kinds import RACE, Rules, Timer
from engine import COLUMNS, Board, Move, notation

_LETTERS = " ".join(map(notation.column_letter, range(1, COLUMNS + 1)))
_ROW = lazy("Row {number}: {digits}")


def title(of: Contest | GameRecord | Subject) -> Markup:
    contest = _contest(of)
    return numbered(of.rules, contest.number) if contest else of.rules.title.fill()


def race_title(race: Race) -> Markup:
    """A race has its number before it has a contest."""
    return numbered(RACE, race.number)


def heading(of: Contest | GameRecord | Subject) -> Markup:
    rules, contest, deal = of.rules, _contest(of), of.deal
    shows_seed = rules.shows_seed and not deal.is_position
    return markup.dotted(
        markup.bold(title(of)),
        formats.long_date(contest.date) if contest and rules.is_scheduled else None,
        None if deal.is_position else rating_text.grade(deal.stars),
        best_known_text.of_board(deal.best_known),
        _("seed {seed}", seed=markup.literal(deal.seed)) if shows_seed else None,
    )


def day_choice(day: Contest) -> Markup:
    stars = rating_text.star_row(day.deal.stars)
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


def _contest(of: Contest | GameRecord | Subject) -> Contest | None:
    return of if isinstance(of, Contest) else of.contest


def numbered(rules: Rules, number: int) -> Markup:
    # It is typed back as `#1234`, so it has no separator.
    return rules.title.fill(number=Markup(number))
