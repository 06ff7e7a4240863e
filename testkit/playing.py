"""Playing as a person does: from what the messages show, and nothing else."""

import re
from itertools import combinations, product

from bot.core.text import labels
from bot.features.posts import text as post_text
from engine import Board, legal_moves, play_greedy
from engine.notation import move_name
from testkit.standin import BotProcess
from testkit.support import utc


def board_in(message):
    rows = re.findall(r"Row \d+: ([\d ]+)", message.attachments[0].description)
    return Board.from_line("".join(rows).replace(" ", "").replace("0", "."))


def moves_on(message):
    """The greedy player's, to the end of the game."""
    return play_greedy(board_in(message)).moves


def clashing_moves(game):
    """Two moves that share one apple, and then three that touch no other."""

    def cells(move):
        return set(product(range(move.r1, move.r2 + 1), range(move.c1, move.c2 + 1)))

    legal = legal_moves(game.board)
    chosen = next([a, b] for a, b in combinations(legal, 2) if len(cells(a) & cells(b)) == 1)
    for move in legal:
        if not any(cells(move) & cells(each) for each in chosen):
            chosen.append(move)
    return chosen[:5]


def score_in(message):
    return int(re.search(r"[Ss]core \*\*(\d+)\*\*", message.text)[1])


def rows_in(message):
    """A leaderboard's (rank, score, name)s."""
    found = re.findall(r"^`#(\d+)` \*\*(\d+)\*\* (\w+)", message.text, re.MULTILINE)
    return [(int(rank), int(score), name) for rank, score, name in found]


def is_announcement(message):
    return message.text.startswith(("👑", "🏆"))


def without_announcements(channel):
    return [message for message in channel.messages if not is_announcement(message)]


def has_button(message, label):
    return any(button.label == label for button in message.buttons)


def typed(moves):
    return " ".join(map(move_name, moves))


def send_move(player, move):
    return player.slash("move", **move._asdict())


async def type_moves(player, board, moves):
    return await player.submit(await player.click(board, labels.TYPE_MOVES), typed(moves))


async def open_daily(player):
    """The player's private board, through the public post if theirs is the day's first."""
    reply = await player.slash("daily")
    message = reply.message
    if message.text == str(post_text.POSTED):
        # The bot was slow and deferred, so the post comes as a follow-up.
        [message] = await player.discord.until(lambda: reply.followups)
    if has_button(message, labels.PLAY):
        message = (await player.click(message, labels.PLAY)).message
    return await with_picture(player, message)


async def with_picture(player, message):
    """Where dragging is on, somebody who has not typed before must ask for the board."""
    if has_button(message, labels.SHOW_BOARD):
        return (await player.click(message, labels.SHOW_BOARD)).message
    return message


def process_bot(discord, directory, now="2026-12-25 08:00", env=None):
    quick = {"STANDIN_SEARCH_SECONDS": "0.1"}
    return BotProcess(discord, directory, now=utc(now), env=quick | (env or {}))
