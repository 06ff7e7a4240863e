"""A board of a challenge or an event, without its digits."""

from bot.features.matches.rules import MatchBoard
from bot.web.text import replies as page_text
from bot.web.views import millis
from bot.web.views.games import HeadingJson, RulesJson, heading, rules


class MatchBoardJson(HeadingJson):
    id: int
    closesAt: int
    rules: RulesJson
    about: str
    # The reader's, once they have started.
    game: int | None
    score: int
    over: bool


def match_board(board: MatchBoard) -> MatchBoardJson:
    contest, view = board.contest, board.view
    return {
        **heading(contest),
        "id": contest.id,
        "closesAt": millis(contest.closes_at),
        "rules": rules(contest.rules, contest),
        "about": page_text.about(contest.rules),
        "game": view.record.id if view else None,
        "score": view.record.score if view else 0,
        "over": bool(view and view.is_over),
    }
