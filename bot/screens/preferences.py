"""`/settings`: a player's language, how their boards are shown, and whether they run as a ghost."""

from typing import Annotated

from bot.features.matches import challenge_text
from bot.features.matches import challenges as challenge_rules
from bot.features.preferences import languages, text
from bot.features.preferences import rules as preference_rules
from bot.i18n import lazy, markup, reading
from bot.screens.commands import Option, command
from bot.screens.context import Context
from bot.screens.language_options import OWN_LANGUAGE, LanguageChoice
from bot.screens.screen import Screen

_TEXT_BOARD = Option(lazy("Text instead of a picture, for screen readers and slow connections"))
_PORTRAIT = Option(lazy("Turn the picture upright, with larger cells on a phone"))
_GHOST = Option(lazy("Let your sprint's score run beside others while they play theirs"))
_CHALLENGES = Option(lazy("Let others challenge you"))


@command(
    "settings",
    lazy("Choose your language, show boards as text or in portrait, or stop being a ghost"),
    in_dms=True,
)
async def settings(
    ctx: Context,
    text_board: Annotated[bool | None, _TEXT_BOARD] = None,
    portrait: Annotated[bool | None, _PORTRAIT] = None,
    ghost: Annotated[bool | None, _GHOST] = None,
    language: Annotated[LanguageChoice | None, OWN_LANGUAGE] = None,
    challenges: Annotated[bool | None, _CHALLENGES] = None,
) -> Screen:
    chosen = await preference_rules.choose_display(ctx.app, ctx.player, text_board, portrait)
    if ghost is not None:
        await preference_rules.set_ghost(ctx.app, ctx.player, ghost)
    if challenges is not None:
        await challenge_rules.set_takes_challenges(ctx.app, ctx.player, challenges)
    if language:
        await languages.choose_for_player(ctx.app, ctx.player, language.value)
    own_language = ctx.app.languages.of_user(ctx.player.user_id)
    is_ghost = await preference_rules.is_ghost(ctx.app, ctx.player)
    takes_challenges = await challenge_rules.takes_challenges(ctx.app, ctx.player)
    # The reply to a change of language is already in the new one.
    with reading((own_language or ctx.device_language) if language else None):
        shown = text.display(chosen, own_language, is_ghost=is_ghost)
        return Screen(markup.lines(shown, challenge_text.setting(takes_challenges)))
