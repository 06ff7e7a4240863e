"""A player's own settings."""

from bot.i18n import Language, Markup, _, markup
from bot.play.players.model import Display


def display(chosen: Display, language: Language | None, *, is_ghost: bool) -> Markup:
    return markup.lines(
        _("⚙️ <b>Your settings</b>"),
        _("Text board: <b>on</b>") if chosen.text_board else _("Text board: off"),
        _("Portrait picture: <b>on</b>") if chosen.portrait else _("Portrait picture: off"),
        _("Ghost in others' sprints: <b>on</b>")
        if is_ghost
        else _("Ghost in others' sprints: off"),
        _("Language: <b>{language}</b>", language=language.name)
        if language
        else _("Language: automatic"),
    )
