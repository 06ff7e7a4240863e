"""`/review`: the coach's cards, one at a time, and a second try from a lesson."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from bot.core.text import labels
from bot.features.coach import rules as coach_rules
from bot.features.coach import text
from bot.features.coach.text import Card
from bot.features.replays import rules as replay_rules
from bot.features.replays.rules import Subject
from bot.features.sign_in.links import Target, TargetType
from bot.features.training import lessons, puzzle_text
from bot.i18n import lazy, markup
from bot.play.boards import best_known_text
from bot.play.boards import text as board_text
from bot.play.games import text as game_text
from bot.play.games.views import view_game
from bot.play.kinds import Kind
from bot.render.spots import draw_spots
from bot.screens import games, replays
from bot.screens.boards import as_preferred
from bot.screens.commands import command
from bot.screens.components import button
from bot.screens.context import Context
from bot.screens.options import CLOSED_DAY, CLOSED_RACE, GAME
from bot.screens.screen import Attachment, Button, Delivery, Grid, Link, Screen


@command("review", lazy("Lessons from a game: what was better, and why"), in_dms=True)
async def review(
    ctx: Context,
    day: Annotated[str | None, CLOSED_DAY] = None,
    race: Annotated[int | None, CLOSED_RACE] = None,
    game: Annotated[Kind | None, GAME] = None,
) -> Screen:
    subject = await replay_rules.subject_named(ctx.app, ctx.player, day, race, game)
    return await card_screen(ctx, subject)


@button("review", slow=True)
async def review_game(ctx: Context, game_id: int) -> Screen:
    subject = await replay_rules.subject_of_game(ctx.app, ctx.player, game_id)
    return await card_screen(ctx, subject)


async def card_screen(
    ctx: Context, subject: Subject, index: int = 0, tells: bool = False
) -> Screen:
    """A lesson is a question until the player asks for an answer. From then on, it `tells`."""
    report = await lessons.review(ctx.app, ctx.player, subject)
    record = report.record
    cards = text.cards(report)
    # A practice game may have changed since the button was made.
    index = min(max(index, 0), len(cards) - 1)
    card, is_last = cards[index], index == len(cards) - 1

    buttons = []
    if card.lesson:
        key = retry.key(record.id, record.revision, card.lesson.number)
        buttons.append(Button(text.TRY_IT, key, "secondary" if tells else "primary"))
    if card.lesson and not tells:
        card = text.as_question(card, card.lesson)
        buttons.append(Button(text.SEE_ANSWER, show_card.key(record.id, index, True)))
    if index > 0:
        buttons.append(Button(labels.PREVIOUS, show_card.key(record.id, index - 1, tells)))
    if is_last:
        buttons += replays.replay_buttons(record)
    else:
        key = show_card.key(record.id, index + 1, tells)
        is_asking = card.lesson and not tells
        buttons.append(Button(labels.NEXT, key, "secondary" if is_asking else "primary"))
    # Review yesterday is where most players next see a game, so it says how their skill moved.
    view = await view_game(ctx.app, ctx.player, record.id) if index == 0 else None
    words = markup.lines(
        f"🔍 {board_text.heading(subject)}",
        markup.spaced(text.scored(record, report.game), best_known_text.verdict(record)),
        game_text.remarks(view) if view else None,
        markup.bold(card.title),
        card.text,
    )
    pictures = (_picture(card, tells),) if card.spots else ()
    training = Link(puzzle_text.TRAINING, Target(TargetType.TRAINING)) if is_last else None
    return await as_preferred(ctx, Screen(words, pictures, tuple(buttons), link=training))


@button("card")
async def show_card(ctx: Context, game_id: int, index: int, tells: bool = False) -> Screen:
    subject = await replay_rules.subject_of_game(ctx.app, ctx.player, game_id)
    return replace(await card_screen(ctx, subject, index, tells), delivery=Delivery.EDIT)


@button("retry")
async def retry(ctx: Context, game_id: int, revision: int, number: int) -> Screen:
    """The board comes as a new message, so that the lessons stay in view."""
    view = await coach_rules.retry(ctx.app, ctx.player, game_id, revision, number)
    return replace(await games.own_board(view), delivery=Delivery.PRIVATE)


def _picture(card: Card, tells: bool) -> Attachment:
    draw = partial(
        draw_spots, card.spots, stranded_label=str(text.STRANDED), next_label=str(text.NEXT_MOVE)
    )
    # The terminal shows the whole board, with the move to look at in brackets.
    first, lesson = card.spots[0], card.lesson
    grid = (
        Grid(first.board, lesson.worse, lesson.better if tells else None)
        if lesson
        else Grid(first.board, marked=first.marks[0][1])
    )
    return Attachment("lesson.png", text.alt_text(card.spots), draw, grid)
