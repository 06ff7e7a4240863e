"""How each player likes a board shown, and whether they run as a ghost."""

from contextlib import suppress

from bot.core.app import App
from bot.core.database.errors import StoreError
from bot.features.preferences import store as preference_store
from bot.play.games.model import GameRecord
from bot.play.players import store as player_store
from bot.play.players.model import Display, Player


async def display_of(app: App, player: Player) -> Display:
    return await preference_store.display(app.read().db, player.user_id)


async def note_input(app: App, record: GameRecord, *, typed: bool) -> None:
    """After a move. It writes only when the player has changed from typing to dragging, or back."""
    if record.is_typist != typed:
        # The move is saved, so its answer must not say otherwise.
        with suppress(StoreError):
            async with app.transaction() as uow:
                await preference_store.set_typist(uow.db, record.id, typed)


async def choose_display(
    app: App, player: Player, text_board: bool | None, portrait: bool | None
) -> Display:
    """Change the settings that are given. They follow the player to every server."""
    async with app.transaction() as uow:
        before = await preference_store.display(uow.db, player.user_id)
        after = Display(
            before.text_board if text_board is None else text_board,
            before.portrait if portrait is None else portrait,
        )
        if after != before:
            await player_store.ensure(uow.db, player)
            await preference_store.set_display(uow.db, player.user_id, after)
        return after


async def is_ghost(app: App, player: Player) -> bool:
    """Whether the player's sprints may run beside others'. It holds in every server."""
    return await preference_store.is_ghost(app.read().db, player.user_id)


async def set_ghost(app: App, player: Player, ghost: bool) -> None:
    async with app.transaction() as uow:
        await player_store.ensure(uow.db, player)
        await preference_store.set_ghost(uow.db, player.user_id, ghost)
