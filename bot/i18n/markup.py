"""Emphasis, mentions and people's own text, written for the reader's medium."""

import re
import unicodedata

from bot.i18n.reader import Medium, current_reader

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_MASS_MENTION = re.compile("@(?=everyone|here)")
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
# A Japanese full stop, exclamation mark or question mark has its own space.
_SPACE_AFTER_WIDE_STOP = re.compile("(?<=[\u3002\uff01\uff1f]) ")
LONGEST_NAME = 32


class Markup(str):
    """Text that is ready to show. As in MarkupSafe, a message escapes any other string."""

    __slots__ = ()


def is_markdown() -> bool:
    return current_reader().medium is Medium.MARKDOWN


def escape(text: str) -> Markup:
    """Somebody's text, on one line, shown as typed: it cannot format, link or mention."""
    visible = "".join(
        " " if unicodedata.category(each) in ("Cc", "Cs", "Zl", "Zp") else each
        for each in _DIRECTION_CONTROLS.sub("", text)
    )
    if is_markdown():
        visible = _MASS_MENTION.sub("@\u200b", _PUNCTUATION.sub(r"\\\g<0>", visible))
    if any(unicodedata.bidirectional(each) in ("R", "AL") for each in visible):
        # Isolated, or a right-to-left name would swap places with the numbers beside it.
        return Markup(f"\u2068{visible}\u2069")
    return Markup(visible)


def cut(text: str, most: int) -> str:
    """At most `most` characters, which still need escaping."""
    return text if len(text) <= most else text[: most - 1] + "…"


def literal(text: str, most: int = 100) -> Markup:
    """Escaped, and cut to `most` characters."""
    return escape(cut(text, most))


def name(text: str) -> Markup:
    return literal(text, LONGEST_NAME)


def bold(text: str) -> Markup:
    return Markup(f"**{text}**" if is_markdown() else text)


def code(text: str) -> Markup:
    """Something to type. Markdown has no escapes in here, so it is not for people's own text."""
    return Markup(f"`{text}`" if is_markdown() else text)


def code_block(*rows: str) -> Markup:
    return lines("```", *rows, "```") if is_markdown() else lines(*rows)


def address(url: str) -> Markup:
    """A web address of ours. The brackets stop Discord from adding a preview."""
    return Markup(f"<{url}>" if is_markdown() else url)


def channel(channel_id: int) -> Markup:
    return Markup(f"<#{channel_id}>" if is_markdown() else f"#{channel_id}")


def member(user_id: int) -> Markup:
    return Markup(f"<@{user_id}>" if is_markdown() else f"@{user_id}")


def role(server_id: int, role_id: int) -> Markup:
    # The role that everyone has shares the server's id, and has no mention of the usual form.
    if role_id == server_id:
        return Markup("@everyone")
    return Markup(f"<@&{role_id}>" if is_markdown() else f"@{role_id}")


def lines(*parts: str | None) -> Markup:
    """Finished text, one part to a line, leaving out the empty ones."""
    return _joined("\n", parts)


def dotted(*parts: str | None) -> Markup:
    """Separate facts on one line."""
    return _joined(" · ", parts)


def spaced(*parts: str | None) -> Markup:
    """Whole sentences, or an icon and a sentence, on one line."""
    return Markup(_SPACE_AFTER_WIDE_STOP.sub("", _joined(" ", parts)))


def _joined(separator: str, parts: tuple[str | None, ...]) -> Markup:
    # `str` translates a lazy part.
    return Markup(separator.join([str(part) for part in parts if part]))
