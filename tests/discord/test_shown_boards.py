from bot.discord.background import Background
from bot.discord.reply import Shown
from bot.discord.shown_boards import MOST_GAMES, ShownBoard, ShownBoards


async def test_only_the_longest_idle_game_is_forgotten_when_there_are_too_many(clock):
    boards, removed = ShownBoards(Background(clock)), []

    async def show(game_id, order):
        async def remove():
            removed.append(game_id)

        shown = Shown(remove, edit=None, in_place=False)
        await boards.replace(game_id, ShownBoard(order, shown, None))

    for game_id in range(MOST_GAMES + 1):
        await show(game_id, order=1)
    await show(1, order=2)
    await show(0, order=2)
    assert removed == [1]
