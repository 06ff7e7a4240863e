"""An event, as a line in a list and as a screen."""

from collections.abc import Sequence
from typing import TypedDict

from bot.features.matches import event_text
from bot.features.matches.event_states import Event, Progress
from bot.features.matches.model import Phase
from bot.features.matches.rules import MatchBoard
from bot.web.views.games import ContestJson, contest_card
from bot.web.views.scores import RowJson


class EventCardJson(TypedDict):
    id: int
    name: str
    summary: str
    # It is open, and the reader has a board to play.
    waiting: bool


class EventJson(TypedDict):
    name: str
    status: str
    about: str | None
    # Empty until it opens.
    boards: list[ContestJson]
    rows: list[RowJson]
    extent: str | None
    page: int
    pages: int
    notes: list[str]


def event_card(progress: Progress) -> EventCardJson:
    return {
        "id": progress.match.id,
        "name": event_text.name(progress.match),
        "summary": event_text.summary(progress),
        "waiting": progress.next_board is not None,
    }


def event_screen(event: Event, boards: Sequence[MatchBoard]) -> EventJson:
    shown = event_text.shown_names(event)
    is_to_play = event.phase in (Phase.UPCOMING, Phase.OPEN)
    return {
        "name": event_text.name(event.match),
        "status": event_text.status(event),
        "about": event_text.rules(event.match) if is_to_play else None,
        "boards": [
            contest_card(each.contest, each.view) for each in boards if each.can_start or each.view
        ],
        "rows": [
            {
                "name": shown[row.user_id],
                "own": row == event.own,
                "rank": row.rank,
                "score": row.total,
                "detail": event_text.row_detail(event, row),
            }
            for row in event.shown
        ],
        "extent": event_text.extent(event),
        "page": event.page,
        "pages": event.pages,
        "notes": list(event_text.notes(event)),
    }
