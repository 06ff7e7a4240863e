"""Making, reading and refusing challenges. Their boards are started through `boards/{id}`."""

from typing import TypedDict

from bot.core.text import names
from bot.features.matches import challenge_states, challenge_text, challenges
from bot.features.matches.challenges import Made
from bot.features.sharing.game_channel import NotPosted
from bot.i18n import markup
from bot.web.api import Call, route
from bot.web.text import replies as page_text
from bot.web.views.challenges import (
    ChallengeCardJson,
    ChallengeJson,
    challenge_card,
    challenge_screen,
)
from bot.web.views.sign_in import PathTargetJson

_LISTED = 20


class RivalJson(TypedDict):
    # It stands for the member. The page is never sent anybody's Discord id.
    id: str
    name: str


class ChallengesJson(TypedDict):
    rivals: list[RivalJson]
    # There may be others, whom a search would find.
    moreRivals: bool
    about: str
    mine: list[ChallengeCardJson]


class ChallengeMadeJson(PathTargetJson):
    notice: str


class TakesChallengesJson(TypedDict):
    takes: bool


@route("GET", "challenges")
async def overview(call: Call) -> ChallengesJson:
    app, player, game_id = call.app, call.player, call.fields.number("game")
    rivals = await challenges.possible_rivals(app, player, call.fields.text("search") or "")
    shown = names.told_apart(rivals)
    lent = await challenges.score_to_lend(app, player, game_id) if game_id else None
    mine = await challenge_states.recent(app, player, _LISTED)
    return {
        "rivals": [
            {"id": challenges.rival_key(app, player, user_id), "name": name}
            for user_id, name in shown.items()
        ],
        "moreRivals": len(rivals) == challenges.RIVALS_LISTED,
        "about": challenge_text.which_board(lent),
        "mine": [challenge_card(each, player) for each in mine],
    }


@route("POST", "challenges")
async def make(call: Call) -> ChallengeMadeJson:
    key, player = call.fields.text("rival"), call.player
    rival = None if key is None else await challenges.chosen_rival(call.app, player, key)
    return _made(*await call.game_channel.challenge(player, rival, call.fields.number("game")))


@route("GET", "challenges/{id}")
async def show(call: Call) -> ChallengeJson:
    return challenge_screen(await challenge_states.see(call.app, call.player, call.id), call.player)


@route("POST", "challenges/{id}/rematch")
async def rematch(call: Call) -> ChallengeMadeJson:
    return _made(*await call.game_channel.challenge_again(call.player, call.id))


@route("POST", "challenges/{id}/call-off")
async def call_off(call: Call) -> ChallengeJson:
    await challenges.call_off(call.app, call.player, call.id)
    return challenge_screen(await challenge_states.see(call.app, call.player, call.id), call.player)


@route("GET", "takes-challenges")
async def takes_challenges(call: Call) -> TakesChallengesJson:
    return {"takes": await challenges.takes_challenges(call.app, call.player)}


@route("POST", "takes-challenges")
async def set_takes_challenges(call: Call) -> TakesChallengesJson:
    takes = call.fields.flag("takes")
    await challenges.set_takes_challenges(call.app, call.player, takes)
    return {"takes": takes}


def _made(made: Made, obstacle: NotPosted | None) -> ChallengeMadeJson:
    if not made.is_new:
        notice = str(challenge_text.ALREADY_OPEN)
    elif obstacle is None:
        notice = str(challenge_text.POSTED)
    else:
        notice = markup.spaced(challenge_text.ON_THE_PAGE, page_text.NOT_POSTED.get(obstacle))
    return {"path": f"/challenge/{made.challenge.match.id}", "notice": notice}
