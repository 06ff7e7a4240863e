"""More, under a group's post: the commands as buttons, for friends who have installed nothing."""

from dataclasses import replace
from enum import IntEnum
from typing import Any

from bot.core.refusals import RefusedError
from bot.core.text import labels, refusals
from bot.features.groups import rules as group_rules
from bot.features.groups import text
from bot.features.matches import challenge_text
from bot.features.matches import challenges as challenge_rules
from bot.features.preferences import rules as preference_rules
from bot.features.races.rules import DEFAULT_MINUTES
from bot.features.sign_in.links import Target, TargetType
from bot.i18n import best_language, reading
from bot.play.contests import daily as daily_rules
from bot.play.refusals import PlayReason
from bot.screens import challenges, games, preferences, privacy, races, setup, stats
from bot.screens.components import button, form
from bot.screens.context import Context
from bot.screens.help import the_rule
from bot.screens.language_options import OWN_LANGUAGE, SERVER_LANGUAGE, LanguageChoice
from bot.screens.leaderboards import leaderboard_button
from bot.screens.screen import Button, Delivery, Form, Link, Screen

_LANGUAGES = list(LanguageChoice)
_LONGEST_ZONE = 100


class Switch(IntEnum):
    """Each is named as its option of `/settings`."""

    TEXT_BOARD = 1
    PORTRAIT = 2
    GHOST = 3
    CHALLENGES = 4


@button("more", always=True)
async def more(ctx: Context, post_of: int | None = None) -> Screen:
    """`post_of` is a daily's id. It tells `groups` which post to bring up to date."""
    own_data = Button(text.OWN_DATA, privacy.keep_data.key())
    if ctx.shut_out:
        return Screen(refusals.explain(RefusedError(ctx.shut_out)), buttons=(own_data,))
    buttons = [
        leaderboard_button(await daily_rules.today(ctx.app, ctx.player.server_id)),
        Button(text.RACE, open_race.key()),
        *([Button(text.TYPED_RACE, open_race.key(DEFAULT_MINUTES))] if ctx.app.has_page else []),
        Button(challenge_text.BUTTON, challenges.new_challenge.key()),
        Button(text.PRACTICE, games.new_board.key()),
        Button(text.STATS, own_stats.key()),
        Button(text.HELP, show_help.key()),
        Button(text.OWN_SETTINGS, own_settings.key()),
        own_data,
    ]
    if ctx.in_private_chat or ctx.manages_server:
        buttons.append(Button(text.GROUP_SETTINGS, group_settings.key()))
    link = Link(labels.OPEN_PAGE, Target(TargetType.HOME))
    await group_rules.join(ctx.app, ctx.player)
    return Screen(text.MENU, buttons=tuple(buttons), delivery=Delivery.EDIT, link=link)


@button("menu-race")
async def open_race(ctx: Context, minutes: int | None = None) -> Screen:
    return await races.race(ctx, minutes)


@button("menu-stats", slow=True)
async def own_stats(ctx: Context) -> Screen:
    return await stats.stats(ctx)


@button("menu-help")
async def show_help(ctx: Context) -> Screen:
    return await the_rule(ctx)


@button("own-settings")
async def own_settings(ctx: Context) -> Screen:
    return await _own_settings(ctx)


@button("own-switch")
async def set_switch(ctx: Context, switch: Switch, is_on: bool) -> Screen:
    return await _own_settings(ctx, **{switch.name.lower(): is_on})


@button("own-language")
async def set_own_language(ctx: Context, index: int) -> Screen:
    choice = _language(index)
    with reading(best_language(choice.value, ctx.device_language.code)):
        return await _own_settings(ctx, language=choice)


async def _own_settings(ctx: Context, **options: Any) -> Screen:
    shown = await preferences.settings(ctx, **options)
    display = await preference_rules.display_of(ctx.app, ctx.player)
    switches = (
        (text.TEXT_BOARD, Switch.TEXT_BOARD, display.text_board),
        (text.PORTRAIT, Switch.PORTRAIT, display.portrait),
        (text.GHOST, Switch.GHOST, await preference_rules.is_ghost(ctx.app, ctx.player)),
        (
            challenge_text.SWITCH,
            Switch.CHALLENGES,
            await challenge_rules.takes_challenges(ctx.app, ctx.player),
        ),
    )
    return _in_menu(
        shown,
        *(
            Button(label, set_switch.key(switch, not is_on), "primary" if is_on else "secondary")
            for label, switch, is_on in switches
        ),
        *(
            Button(label, set_own_language.key(_LANGUAGES.index(choice)))
            for choice, label in OWN_LANGUAGE.choices.items()
        ),
    )


@button("group-settings")
async def group_settings(ctx: Context) -> Screen:
    return _group_settings(await setup.setup(ctx))


@button("group-language")
async def set_group_language(ctx: Context, index: int) -> Screen:
    return _group_settings(await setup.setup(ctx, language=_language(index)))


@button("ask-zone")
async def ask_zone(ctx: Context) -> Form:
    return Form(
        set_zone.key(), text.ZONE, text.ZONE_QUESTION, text.ZONE_FIELD, "UTC", "", _LONGEST_ZONE
    )


@form("zone")
async def set_zone(ctx: Context, typed: str) -> Screen:
    return _group_settings(await setup.setup(ctx, zone=typed))


def _group_settings(shown: Screen) -> Screen:
    return _in_menu(
        shown,
        Button(text.ZONE, ask_zone.key()),
        *(
            Button(label, set_group_language.key(_LANGUAGES.index(choice)))
            for choice, label in SERVER_LANGUAGE.choices.items()
        ),
    )


def _in_menu(shown: Screen, *buttons: Button) -> Screen:
    back = Button(text.BACK, more.key())
    return replace(shown, buttons=(*buttons, back), delivery=Delivery.EDIT)


def _language(index: int) -> LanguageChoice:
    if index >= len(_LANGUAGES):
        raise RefusedError(PlayReason.GONE)
    return _LANGUAGES[index]
