"""Who reads which language, and choosing one."""

from bot.core.app import App
from bot.core.languages import store as language_store
from bot.features.reminders.model import Reminder
from bot.i18n import Language, best_language
from bot.i18n.reader import current_reader
from bot.play.places import store as place_store
from bot.play.places.model import type_by_id
from bot.play.players import store as player_store
from bot.play.players.model import Player


def has_own_language(server_id: int) -> bool:
    """In a direct message, a terminal or the demo, a public message has only one reader."""
    return type_by_id(server_id).has_audience


def server_language(app: App, server_id: int) -> Language:
    """The language of every message that a whole server reads."""
    if has_own_language(server_id):
        return app.languages.of_server(server_id)
    return current_reader().language


def reminder_language(app: App, reminder: Reminder) -> Language:
    return app.languages.of_user(reminder.user_id) or best_language(
        reminder.language, app.languages.servers.get(reminder.server_id)
    )


async def choose_for_server(app: App, server_id: int, code: str) -> None:
    async with app.transaction() as uow:
        await place_store.ensure(uow.db, server_id)
        await language_store.set_for_server(uow.db, server_id, code)
    app.languages.servers[server_id] = code


async def choose_for_new_server(app: App, server_id: int, code: str) -> None:
    """Changes nothing once the server has a language."""
    if has_own_language(server_id) and server_id not in app.languages.servers:
        await choose_for_server(app, server_id, code)


async def choose_for_player(app: App, player: Player, code: str | None) -> None:
    """It follows them to every server. None goes back to following their device."""
    async with app.transaction() as uow:
        await player_store.ensure(uow.db, player)
        await language_store.set_for_user(uow.db, player.user_id, code)
    if code:
        app.languages.users[player.user_id] = code
    else:
        app.languages.users.pop(player.user_id, None)
