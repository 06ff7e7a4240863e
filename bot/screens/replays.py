"""`/replay`."""

from functools import partial
from typing import Annotated

from bot.core.text import labels
from bot.features.replays import rules as replay_rules
from bot.features.replays import text
from bot.features.replays.rules import Subject, Whose
from bot.i18n import lazy, plain_text
from bot.play.boards import text as board_text
from bot.play.games.model import GameRecord
from bot.play.kinds import Kind
from bot.render.replay import draw_replay
from bot.screens.commands import Option, command
from bot.screens.components import button
from bot.screens.context import Context
from bot.screens.options import CLOSED_DAY, CLOSED_RACE, GAME
from bot.screens.screen import Attachment, Button, Screen

_DRAWING_SECONDS = 1
_REPLAYS = dict(zip(Whose, labels.REPLAYS, strict=True))
_WHOSE = Option(lazy("Whose game (yours unless you say)"), choices=_REPLAYS)


@command("replay", lazy("Watch a game: yours, the winner's or the solver's"), in_dms=True)
async def replay(
    ctx: Context,
    of: Annotated[Whose, _WHOSE] = Whose.MINE,
    day: Annotated[str | None, CLOSED_DAY] = None,
    race: Annotated[int | None, CLOSED_RACE] = None,
    game: Annotated[Kind | None, GAME] = None,
) -> Screen:
    subject = await replay_rules.subject_named(ctx.app, ctx.player, day, race, game)
    return await _replay(ctx, subject, of)


@button("replay")
async def replay_game(ctx: Context, game_id: int, whose: Whose) -> Screen:
    subject = await replay_rules.subject_of_game(ctx.app, ctx.player, game_id)
    return await _replay(ctx, subject, whose)


def replay_buttons(record: GameRecord) -> list[Button]:
    return [
        Button(_REPLAYS[whose], replay_game.key(record.id, whose))
        for whose in Whose
        if record.rules.is_ranked or whose is not Whose.WINNER
    ]


async def _replay(ctx: Context, subject: Subject, whose: Whose) -> Screen:
    shown = await replay_rules.replay(ctx.app, ctx.player, subject, whose)
    with plain_text():
        captions = {
            each.score: board_text.score_caption(each.score) for each in shown.game.history()
        }
    draw = partial(
        draw_replay,
        shown.game,
        title=board_text.title(subject),
        stars=subject.deal.stars,
        status=captions.__getitem__,
    )
    gif = await ctx.app.job_runner.draw_for(ctx.player.user_id, _DRAWING_SECONDS, draw)
    picture = Attachment("replay.gif", text.replay_alt_text(shown.game), lambda: gif)
    return Screen(text.replay(subject, shown), (picture,))
