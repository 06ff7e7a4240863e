"""A player's own board, and what the buttons under it do."""

from bot.core.text import labels
from bot.features.coach import lesson_text, retry_text
from bot.features.coach import rules as coach_rules
from bot.features.practice import rules as practice_rules
from bot.features.preferences.rules import note_input
from bot.features.sign_in.links import Target, TargetType
from bot.i18n import markup
from bot.play.boards import text as board_text
from bot.play.contests import daily
from bot.play.games import text as game_text
from bot.play.games.active_game import open_scheduled, resume_game
from bot.play.games.moves import MoveResult, finish_game, play_moves
from bot.play.games.views import GameView, view_game
from bot.play.kinds import Kind
from bot.screens.boards import board_picture
from bot.screens.components import button, form
from bot.screens.context import Context
from bot.screens.screen import Attachment, Button, Delivery, Form, Grid, Link, Screen
from bot.screens.shared import actions
from bot.screens.shared.actions import Action
from engine import Move
from engine.notation import MOST_CHARACTERS


async def own_board(
    view: GameView,
    note: str | None = None,
    *,
    buttons: tuple[Button, ...] | None = None,
    marked: Move | None = None,
) -> Screen:
    record, game = view.record, view.game
    text = markup.lines(note, game_text.state(view), retry_text.note(view))
    attachments: tuple[Attachment, ...] = ()
    if record.display.text_board:
        text = markup.lines(text, board_text.grid(game.board))
    else:
        grid = Grid(game.board, game.moves[-1] if game.moves else None, marked)
        title, status = board_text.title(record), board_text.score_caption(record.score)
        attachments = (
            board_picture(grid, title, record.deal.stars, status, portrait=record.display.portrait),
        )
    link_label = labels.OPEN_PAGE if view.is_over else labels.DRAG
    link = None if buttons else Link(link_label, Target(TargetType.GAME, record.id))
    return Screen(
        text,
        attachments,
        buttons or buttons_under(view),
        Delivery.EDIT,
        game_id=record.id,
        link=link,
    )


async def way_in(view: GameView, note: str | None = None, *, can_drag: bool) -> Screen:
    """The answer to Play, under a board that is already public. Who drags needs only the link."""
    record = view.record
    if not can_drag or view.is_over or record.is_typist or record.display.text_board:
        return await own_board(view, note)
    return Screen(
        markup.lines(note, game_text.way_in(view)),
        buttons=(
            Button(labels.TYPE_MOVES, open_form.key(record.id)),
            Button(labels.SHOW_BOARD, show_game.key(record.id)),
        ),
        delivery=Delivery.EDIT,
        game_id=record.id,
        link=Link(labels.DRAG, Target(TargetType.GAME, record.id)),
    )


async def after_typing(ctx: Context, result: MoveResult) -> Screen:
    await note_input(ctx.app, result.view.record, typed=True)
    return await own_board(result.view, game_text.outcome(result))


@button("daily")
async def play_daily(ctx: Context, contest_id: int | None = None) -> Screen:
    """Play always opens today's board, and says so if it was pressed on an older post."""
    view = await open_scheduled(ctx.app, ctx.player, Kind.DAILY)
    today = view.record.contest
    if contest_id is None or (today and today.id == contest_id):
        return await way_in(view, can_drag=ctx.can_drag)
    pressed = await daily.by_id(ctx.app, ctx.player.server_id, contest_id)
    return await way_in(view, game_text.superseded(pressed), can_drag=ctx.can_drag)


@button("game")
async def show_game(ctx: Context, game_id: int) -> Screen:
    return await own_board(await resume_game(ctx.app, ctx.player, game_id))


@button("form")
async def open_form(ctx: Context, game_id: int) -> Screen | Form:
    """On a phone the form hides the picture, so it carries the board as text."""
    view = await view_game(ctx.app, ctx.player, game_id)
    if view.is_over:
        return await own_board(view)
    record = view.record
    return Form(
        key=submit_moves.key(game_id),
        title=markup.dotted(board_text.title(record), board_text.score_caption(record.score)),
        text=board_text.grid(view.game.board),
        label=labels.MOVES_FIELD,
        placeholder=labels.MOVES_PLACEHOLDER,
        filled_in=record.draft,
        longest=MOST_CHARACTERS,
    )


@form("moves")
async def submit_moves(ctx: Context, typed: str, game_id: int) -> Screen:
    return await after_typing(ctx, await play_moves(ctx.app, ctx.player, typed, game_id))


@button("ask-finish")
async def ask_finish(ctx: Context, game_id: int) -> Screen:
    view = await view_game(ctx.app, ctx.player, game_id)
    if view.is_over:
        return await own_board(view)
    # The safe answer comes last, where Finish was, in case of a double tap.
    answers = (
        Button(labels.CONFIRM_FINISH, finish.key(game_id), "danger"),
        Button(labels.KEEP_PLAYING, show_game.key(game_id)),
    )
    return await own_board(view, game_text.CONFIRM_FINISH, buttons=answers)


@button("finish")
async def finish(ctx: Context, game_id: int) -> Screen:
    return await own_board(await finish_game(ctx.app, ctx.player, game_id))


@button("hint")
async def hint(ctx: Context, game_id: int) -> Screen:
    view, found = await coach_rules.hint(ctx.app, ctx.player, game_id)
    if found is None:
        return await own_board(view)
    why = lesson_text.hint_reason(view.game.board, found)
    note = markup.lines(lesson_text.hint(found.move), why)
    return await own_board(view, note, marked=found.move)


@button("undo")
async def undo(ctx: Context, game_id: int) -> Screen:
    # A second tap can arrive before the button is greyed out.
    before = await view_game(ctx.app, ctx.player, game_id)
    view = await practice_rules.undo(ctx.app, ctx.player, game_id)
    if view.record.moves != before.record.moves:
        return await own_board(view, _with_kept(ctx, game_text.UNDONE, before))
    resumed = before.is_over and not view.is_over
    return await own_board(view, game_text.FINISH_UNDONE if resumed else game_text.NOTHING_TO_UNDO)


@button("restart")
async def restart(ctx: Context, game_id: int) -> Screen:
    before = await view_game(ctx.app, ctx.player, game_id)
    view = await practice_rules.restart(ctx.app, ctx.player, game_id)
    return await own_board(view, _with_kept(ctx, game_text.RESTARTED, before))


def _with_kept(ctx: Context, note: str, before: GameView) -> str:
    is_kept = practice_rules.is_kept_on_reopening(before.record, ctx.app.now())
    return markup.lines(note, game_text.FINISHED_GAME_KEPT if is_kept else None)


@button("practice")
async def new_board(ctx: Context) -> Screen:
    return await own_board(await practice_rules.begin(ctx.app, ctx.player))


def buttons_under(view: GameView) -> tuple[Button, ...]:
    record, rules = view.record, view.record.rules
    if view.is_over:
        buttons = _for_chat(*actions.about(view))
    else:
        label = labels.FIX_MOVES if record.draft else labels.TYPE_MOVES
        buttons = [Button(label, open_form.key(record.id), "primary")]
    if rules.allows_hints and not view.is_over:
        buttons.append(Button(labels.HINT, hint.key(record.id)))
    if rules.allows_undo:
        moved = len(record.moves) > record.moves_taken_over
        buttons += [
            Button(labels.UNDO, undo.key(record.id), enabled=moved and not view.closed),
            Button(labels.RESTART, restart.key(record.id), enabled=moved or view.is_over),
        ]
    if view.is_over:
        return (*buttons, *_for_chat(actions.next_game(view)))
    return (*buttons, Button(labels.FINISH, ask_finish.key(record.id)))


def _for_chat(*offered: Action | None) -> list[Button]:
    return [
        Button(each.label, each.key, "primary" if each.id == "share" else "secondary")
        for each in offered
        if each and each.key
    ]
