"""What the page is told when a request fails, whether it came by a route or by the socket."""

import logging
from http import HTTPStatus
from typing import NamedTuple

from aiohttp import web

from bot.core.database.errors import StoreError
from bot.core.refusals import CoreReason, Reason, RefusedError
from bot.core.text import refusals
from bot.features.activity.refusals import ActivityReason
from bot.features.races.refusals import RaceReason
from bot.features.sign_in.refusals import SignInReason
from bot.play.refusals import PlayReason
from bot.web.limits import NoRoomError
from bot.web.requests import MalformedError
from bot.web.text import replies as page_text

_STATUSES: dict[Reason, HTTPStatus] = {
    **dict.fromkeys(SignInReason, HTTPStatus.UNAUTHORIZED),
    SignInReason.OTHER_PLAYER: HTTPStatus.CONFLICT,
    PlayReason.NEEDS_SERVER: HTTPStatus.FORBIDDEN,
    RaceReason.RACE_HIDDEN: HTTPStatus.FORBIDDEN,
    CoreReason.TOO_FAST: HTTPStatus.TOO_MANY_REQUESTS,
    CoreReason.TIME_UNKNOWN: HTTPStatus.SERVICE_UNAVAILABLE,
    PlayReason.CLOCK_BEHIND: HTTPStatus.SERVICE_UNAVAILABLE,
    **dict.fromkeys(ActivityReason, HTTPStatus.FORBIDDEN),
    ActivityReason.UNREACHABLE: HTTPStatus.SERVICE_UNAVAILABLE,
    ActivityReason.BAD_SECRET: HTTPStatus.SERVICE_UNAVAILABLE,
    ActivityReason.BUSY: HTTPStatus.TOO_MANY_REQUESTS,
}

log = logging.getLogger(__name__)


class Problem(NamedTuple):
    code: str
    message: str
    status: HTTPStatus = HTTPStatus.CONFLICT

    @property
    def is_temporary(self) -> bool:
        """Whether the same request may work later."""
        return self.status is HTTPStatus.TOO_MANY_REQUESTS or self.status.value >= 500


def problem_of(error: Exception) -> Problem:
    """Logs an error that is no fault of the player's."""
    match error:
        case RefusedError(reason=reason):
            status = _STATUSES.get(reason, HTTPStatus.CONFLICT)
            return Problem(reason.name.lower(), page_text.refusal(error), status)
        case MalformedError():
            return Problem("bad_request", str(page_text.BAD_REQUEST), HTTPStatus.BAD_REQUEST)
        case web.HTTPRequestEntityTooLarge():
            return Problem("bad_request", str(page_text.TOO_LARGE), HTTPStatus(error.status))
        case NoRoomError():
            return Problem("too_much", str(page_text.TOO_MUCH), HTTPStatus.TOO_MANY_REQUESTS)
        case StoreError():
            log.error("A request from the page failed: %s", error)
            return Problem("store", refusals.store_fault(error), HTTPStatus.SERVICE_UNAVAILABLE)
    log.error("A request from the page failed", exc_info=error)
    return Problem("bug", str(page_text.BUG), HTTPStatus.INTERNAL_SERVER_ERROR)
