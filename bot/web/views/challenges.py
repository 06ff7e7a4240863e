"""A challenge, as a line in a list and as a screen."""

from typing import TypedDict

from bot.features.matches import challenge_text as text
from bot.features.matches.challenge_states import Challenge
from bot.play.boards import text as board_text
from bot.play.players.model import Player
from bot.web.views import millis
from bot.web.views.games import DifficultyJson
from bot.web.views.scores import RowJson


class ChallengeCardJson(TypedDict):
    id: int
    who: str
    summary: str
    # The reader has yet to start it.
    waiting: bool
    playing: bool
    canDecline: bool


class ChallengeJson(ChallengeCardJson, DifficultyJson):
    title: str
    board: int
    # None once it is over.
    closesAt: int | None
    rows: list[RowJson]
    players: int
    notes: list[str]
    # The reader's own.
    game: int | None
    canWatch: bool
    canCancel: bool
    canRematch: bool


def challenge_card(challenge: Challenge, reader: Player) -> ChallengeCardJson:
    user_id, match = reader.user_id, challenge.match
    return {
        "id": match.id,
        "who": text.with_whom(challenge, user_id),
        "summary": text.summary(challenge, user_id),
        "waiting": challenge.is_waiting_for(user_id),
        "playing": challenge.is_being_played_by(user_id),
        "canDecline": user_id == match.rival_id and challenge.can_be_called_off_by(user_id),
    }


def challenge_screen(challenge: Challenge, reader: Player) -> ChallengeJson:
    match, user_id = challenge.match, reader.user_id
    own = challenge.side_of(user_id)
    return {
        **challenge_card(challenge, reader),
        "title": text.title(challenge),
        "stars": challenge.stars,
        "grade": board_text.grade_name(challenge.stars),
        "bestKnown": None,
        "board": challenge.contest_id,
        "closesAt": None if challenge.is_over else millis(match.closes_at),
        "rows": _rows(challenge, reader),
        "players": len(challenge.sides),
        "notes": list(text.notes(challenge)),
        "game": own.game_id if own else None,
        "canWatch": challenge.can_watch(user_id),
        "canCancel": user_id == match.host_id and challenge.can_be_called_off_by(user_id),
        "canRematch": challenge.offers_rematch_to(user_id),
    }


def _rows(challenge: Challenge, reader: Player) -> list[RowJson]:
    """The first few, and the reader's own."""
    names, scores = text.shown_names(challenge), [side.score for side in challenge.results]
    return [
        {
            "name": names[side.user_id],
            "own": side.user_id == reader.user_id,
            "rank": scores.index(side.score) + 1 if side.has_ended and side.counts else 0,
            "score": side.score,
            "detail": text.side_note(side),
        }
        for place, side in enumerate(challenge.sides)
        if place < text.SIDES_SHOWN or side.user_id == reader.user_id
    ]
