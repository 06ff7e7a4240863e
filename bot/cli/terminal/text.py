"""What only the terminal says."""

from collections.abc import Collection, Sequence

from bot.features.leaderboards import text as leaderboard_text
from bot.features.races import text as race_text
from bot.features.races.states import RaceState
from bot.i18n import Markup, _, formats, lazy, markup, ngettext
from bot.i18n.command_names import as_listed

THIS_CHANNEL = THIS_SERVER = lazy("this terminal")
_LEADERS_SHOWN = 5


def welcome(name: str) -> Markup:
    return _(
        "🍎 Hello, {name}. Clear rectangles that add up to 10: type two corners, such as "
        "<code>g3h3</code>.\n"
        "Type a [button]'s name to press it, <code>/help</code> for more, "
        "<code>/quit</code> to leave.",
        name=markup.name(name),
    )


def unknown_command(name: str, known: Sequence[str]) -> Markup:
    commands = formats.listed([markup.code(f"/{each}") for each in (*known, "quit")])
    return _(
        "There is no /{name}. There are {commands}.", name=markup.literal(name), commands=commands
    )


def usage(command: str, options: Sequence[str], required: Collection[str]) -> Markup:
    shown = (option if option in required else f"[{option}:…]" for option in options)
    typed = as_listed(" ".join((f"/{command}", *shown)))
    return _("Use it like this: {usage}", usage=markup.code(typed))


def bad_value(option: str, text: str) -> Markup:
    return _(
        "“{text}” will not do for {option}.", text=markup.literal(text), option=markup.code(option)
    )


def too_small(option: str, least: int, *, is_text: bool) -> Markup:
    if is_text:
        return ngettext(
            "{option} needs at least {count} character.",
            "{option} needs at least {count} characters.",
            least,
            option=markup.code(option),
        )
    return _("{option} can't be less than {least}.", option=markup.code(option), least=least)


def too_large(option: str, most: int, *, is_text: bool) -> Markup:
    if is_text:
        return ngettext(
            "{option} takes at most {count} character.",
            "{option} takes at most {count} characters.",
            most,
            option=markup.code(option),
        )
    return _("{option} can't be more than {most}.", option=markup.code(option), most=most)


def form(label: str, filled_in: str) -> Markup:
    unplayed = _("Not yet played: {moves}", moves=filled_in) if filled_in else None
    return markup.lines(unplayed, f"{label}:")


def saved(description: str, path: str) -> Markup:
    # This is printed as it is, and not read as markdown.
    return markup.lines(description, _("Picture: {path}", path=Markup(path)))


def scoreboard(state: RaceState) -> Markup:
    leaders = map(leaderboard_text.scored, state.rows[:_LEADERS_SHOWN])
    return markup.dotted(f"🏁 {race_text.title(state.race)}", *leaders)
