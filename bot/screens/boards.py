"""A board as a picture, and a player's own board as a screen."""

import asyncio
from functools import lru_cache, partial

from bot.game.periods import Period
from bot.game.seats import Seat
from bot.render.board import draw_board
from bot.screens.screen import Action, Button, Grid, Picture, Place, Screen, key
from bot.store.contests import Contest, Daily
from bot.text import boards, games, labels, markup
from engine import Board, play_greedy


def board_picture(
    grid: Grid, title: str, stars: int | None, status: str = "", *, portrait: bool = False
) -> Picture:
    draw = partial(
        draw_board,
        grid.board,
        title=title,
        stars=stars,
        status=status,
        last_move=grid.last_move,
        marked=grid.marked,
        portrait=portrait,
    )
    alt_text = boards.alt_text(grid.board, title, stars, status, grid.last_move)
    return Picture("board.png", alt_text, draw, grid)


def opening_picture(contest: Contest) -> Picture:
    return board_picture(Grid(contest.deal.board), boards.title(contest), contest.deal.stars)


def leaderboard_button(daily: Daily) -> Button:
    return Button(labels.LEADERBOARD, key(Action.LEADERBOARD, Period.DAY, daily.id))


async def own_board(
    seat: Seat, note: str | None = None, *, buttons: tuple[Button, ...] | None = None
) -> Screen:
    record, game = seat.record, seat.game
    greedy = await asyncio.to_thread(_greedy_score, game.start) if seat.is_over else None
    text = markup.lines(note, games.state(seat, greedy))
    pictures: tuple[Picture, ...] = ()
    if seat.display.text_board:
        text = markup.lines(text, boards.grid(game.board))
    else:
        grid = Grid(game.board, game.moves[-1] if game.moves else None)
        title, status = boards.title(record.contest), boards.score_caption(record.score)
        pictures = (
            board_picture(grid, title, record.deal.stars, status, portrait=seat.display.portrait),
        )
    return Screen(text, pictures, buttons or _buttons(seat), Place.SAME_MESSAGE, is_board=True)


@lru_cache(maxsize=1024)
def _greedy_score(board: Board) -> int:
    return play_greedy(board).score


def _buttons(seat: Seat) -> tuple[Button, ...]:
    record, contest = seat.record, seat.record.contest
    buttons = []
    if seat.is_over:
        buttons.append(Button(labels.SHARE, key(Action.SHARE, record.id), "primary"))
    else:
        label = labels.FIX_MOVES if record.draft else labels.TYPE_MOVES
        buttons.append(Button(label, key(Action.OPEN_FORM, record.id), "primary"))
    if contest is None:
        moved = bool(record.moves)
        buttons += [
            Button(labels.UNDO, key(Action.UNDO, record.id), enabled=moved),
            Button(labels.RESTART, key(Action.RESTART, record.id), enabled=moved or seat.is_over),
        ]
    if not seat.is_over:
        buttons.append(Button(labels.FINISH, key(Action.ASK_FINISH, record.id)))
    elif contest is None:
        buttons.append(Button(labels.NEW_BOARD, key(Action.NEW_PRACTICE)))
    elif isinstance(contest, Daily):
        buttons.append(leaderboard_button(contest))
        if seat.closed:
            buttons.append(Button(labels.TODAY, key(Action.PLAY_DAILY)))
    return tuple(buttons)
