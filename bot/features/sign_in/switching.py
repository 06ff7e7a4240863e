"""The places that one browser can switch between."""

from bot.core.app import App
from bot.core.text import names
from bot.features.sign_in import store as sign_in_store
from bot.features.sign_in import text
from bot.features.sign_in.model import SignIn
from bot.features.sign_in.rules import is_shut_out
from bot.play.places.chat import Chat
from bot.play.places.model import PlaceType

_COMPANIONS_NAMED = 3


async def places_of(app: App, sign_in: SignIn) -> dict[int, str]:
    """Each one's name by its id. There are none unless there is a choice."""
    entered = await sign_in_store.of_browser(app.read().db, sign_in.token.browser)
    entered = {place: each for place, each in entered.items() if not is_shut_out(app, each)}
    if len(entered) < 2:
        return {}
    return {server_id: await _name(app, each) for server_id, each in entered.items()}


async def _name(app: App, sign_in: SignIn) -> str:
    """Discord names only the servers that the bot is in, so others go by who plays there."""
    if sign_in.place_type is PlaceType.DIRECT:
        return str(text.DIRECT_MESSAGES)
    if name := app.part(Chat).place_name(sign_in.player.server_id):
        return name
    others = await sign_in_store.companions(app.read().db, sign_in.player, _COMPANIONS_NAMED)
    return ", ".join(names.told_apart(others).values()) or str(text.ALONE)
