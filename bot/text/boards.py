"""Naming a board, and spelling one out."""

from bot.store.boards import Deal
from bot.store.contests import Contest, Daily
from bot.text import markup
from bot.text.rating import star_row
from engine import COLUMNS, Board, Move
from engine.difficulty import MOST_STARS
from engine.notation import column_letter, move_name

GIVEN_BOARD = "**Your board**"
_LETTERS = " ".join(map(column_letter, range(1, COLUMNS + 1)))


def title(contest: Contest | None) -> str:
    if contest is None:
        return "Practice"
    return f"Daily #{contest.number}" if isinstance(contest, Daily) else f"Race #{contest.number}"


def heading(contest: Contest | None, deal: Deal) -> str:
    """A contest's seed is secret, so only practice shows one."""
    return markup.dotted(
        f"**{title(contest)}**",
        markup.long_date(contest.date) if isinstance(contest, Daily) else None,
        star_row(deal.stars),
        None if contest else f"seed {markup.literal(deal.seed)}",
    )


def day_choice(day: Daily) -> str:
    return markup.dotted(title(day), markup.long_date(day.date), star_row(day.deal.stars))


def seed_heading(seed: str) -> str:
    return f"**Seed** {markup.literal(seed)}"


def closing(contest: Contest) -> str:
    if isinstance(contest, Daily):
        return f"Closes {markup.at_time(contest.closes_at)} ({markup.from_now(contest.closes_at)})"
    return f"Ends {markup.from_now(contest.closes_at)}"


def score_caption(score: int) -> str:
    return f"Score {score}"


def grid(board: Board) -> str:
    """Narrow enough for a phone, which leaves no room for column numbers."""
    rows = (f"{number:2} {' '.join(row)}" for number, row in enumerate(str(board).split(), 1))
    return markup.lines(
        "```", f"   {_LETTERS}", *rows, "```", "Columns A–Q are 1–17 (E is 5, J is 10, O is 15)."
    )


def alt_text(board: Board, name: str, stars: int | None, status: str, last: Move | None) -> str:
    """Enough to play from without seeing the picture."""
    rows = (f"Row {n}: {' '.join(row)}" for n, row in enumerate(str(board).split(), 1))
    facts = (
        name,
        None if stars is None else f"{stars} of {MOST_STARS} stars",
        status,
        last and f"Last move {move_name(last)}",
        "Columns A to Q, with 0 for a cleared cell",
        *(row.replace(".", "0") for row in rows),
    )
    return ". ".join(filter(None, facts)) + "."
