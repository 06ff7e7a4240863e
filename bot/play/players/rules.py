"""Players: those without a Discord account, and how each likes a board shown."""

import hashlib

from bot.core.app import LOCAL_SERVER, App
from bot.play.players import store as player_store
from bot.play.players.model import Display, Player

_LONGEST_NAME = 32


def local_player(name: str) -> Player:
    """The name is the identity, whatever its case."""
    shown = " ".join(name.encode(errors="replace").decode().split())
    digest = hashlib.sha256(shown.casefold().encode()).digest()
    return Player(LOCAL_SERVER, int.from_bytes(digest[:6]), shown[:_LONGEST_NAME])


async def display_of(app: App, player: Player) -> Display:
    return await player_store.display(app.read().db, player.user_id)


async def choose_display(
    app: App, player: Player, text_board: bool | None, portrait: bool | None
) -> Display:
    """Change the settings that are given. They follow the player to every server."""
    async with app.transaction() as uow:
        before = await player_store.display(uow.db, player.user_id)
        after = Display(
            before.text_board if text_board is None else text_board,
            before.portrait if portrait is None else portrait,
        )
        if after != before:
            await player_store.ensure(uow.db, player)
            await player_store.set_display(uow.db, player.user_id, after)
        return after
