"""Share, which posts the card of a result."""

from dataclasses import replace
from functools import partial

from bot.core.app import App
from bot.core.text import labels, names
from bot.features.preferences.languages import server_language
from bot.features.sharing import rules as sharing_rules
from bot.features.sharing import text
from bot.i18n import reading
from bot.play.boards import best_known_text
from bot.play.boards import text as board_text
from bot.play.games.views import GameView
from bot.play.players.model import Player
from bot.render.card import draw_card
from bot.screens.components import button, key_of
from bot.screens.context import Context
from bot.screens.screen import Attachment, Button, Delivery, Screen
from bot.screens.shared.actions import challenge_of
from bot.screens.shared.ways_in import play_button


@button("share")
async def share(ctx: Context, game_id: int) -> Screen:
    view, streak = await sharing_rules.result_to_share(ctx.app, ctx.player, game_id)
    await sharing_rules.claim(ctx.app, view.record)
    card = result_card(ctx.app, ctx.player, view, streak)
    return replace(card, after_send=partial(sharing_rules.record_delivery, ctx.app, view.record))


def result_card(app: App, player: Player, view: GameView, streak: int) -> Screen:
    record = view.record
    with reading(server_language(app, player.server_id)):
        lines = text.card_lines(view, streak)
        draw = partial(
            draw_card,
            title=board_text.title(record),
            stars=record.deal.stars,
            score=record.score,
            lines=lines,
            name=names.of(player),
            out_of=best_known_text.scale_of(record),
        )
        card = Attachment("result.png", text.card_alt_text(view, lines), draw)
        return Screen(
            text.card_message(view, names.of(player), lines),
            (card,),
            (_way_in(view),),
            Delivery.PUBLIC,
        )


def _way_in(view: GameView) -> Button:
    if challenge := challenge_of(view):
        return Button(labels.PLAY, key_of("challenge", challenge.match.id), "primary")
    return play_button(view.record.rules, view.record.server_id)
