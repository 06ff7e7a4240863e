"""With dragging on, what each message offers as the way into the game."""

from bot.core.text import labels
from testkit.playing import moves_on, send_move, typed


def labels_on(message):
    return [button.label for button in message.buttons]


async def test_play_share_and_a_reminder_lead_into_the_game(discord, bot, guild, alice, bob):
    bot.web_url = "https://apples.example"
    await bot.restart()
    await bot.settle()
    post = (await alice.slash("daily")).message
    assert labels_on(post) == ["Play", "Sprint", "Leaderboard", "Open"], post.text

    short = (await alice.click(post, labels.PLAY)).message
    assert labels_on(short) == ["Drag to play", "Type moves", "Show the board"]
    assert not short.attachments
    first, *rest = moves_on(post)
    await send_move(alice, first)
    assert (await alice.click(post, labels.PLAY)).message.attachments

    result = (await alice.slash("moves", moves=typed(rest))).message
    card = (await alice.click(result, labels.SHARE)).message
    assert "Drag to play" in labels_on((await bob.click(card, labels.PLAY)).message)
    table = (await bob.slash("leaderboard")).message
    assert labels_on(table) == ["Play", "Week", "Month", "All time", "Skill"]

    await bob.slash("remind", time="20:00")
    await bot.settle_at("2026-12-25 20:01")
    (reminder,) = bob.dms
    assert labels_on(reminder) == ["Drag to play", "Stop reminders", "Go to the server"]
