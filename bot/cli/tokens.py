"""The bot's token as people paste it, and what they paste in its place."""

import hashlib
import re

from bot.cli.errors import CommandError

PORTAL = "https://discord.com/developers/applications"
_AROUND = " \t\r\n\"'`“”‘’<>"
# What a Windows console may hand to a hidden prompt in place of the clipboard.
_CTRL_V = "\x16"
# The portal shows each of these beside a Copy button too.
_LOOKALIKES = {
    "the application ID": r"\d{17,20}",
    "the public key": r"[0-9a-f]{64}",
    "the client secret": r"[\w-]{32}",
}


class TokenError(CommandError):
    """Another token may do."""


def clean(pasted: str) -> str:
    token = pasted
    for prefix in ("DISCORD_TOKEN=", "Bot "):
        token = token.strip(_AROUND).removeprefix(prefix)
    token = token.strip(_AROUND)
    if token in ("", _CTRL_V):
        raise TokenError(
            "No token was given. To paste in a terminal, try a right click or Ctrl-Shift-V."
        )
    if not (token.isascii() and token.isprintable()):
        raise TokenError("DISCORD_TOKEN holds characters that no token has. Copy it again.")
    return token


def bot_name(token: str) -> str:
    """A file's name for the token's bot. A reset keeps the first part, which is the bot's id."""
    return f"bot-{hashlib.sha256(token.partition('.')[0].encode()).hexdigest()[:12]}"


def refusal(token: str) -> str:
    """What to do about a token that Discord has refused."""
    likeness = "".join(
        f", which looks like {name}"
        for name, shape in _LOOKALIKES.items()
        if re.fullmatch(shape, token)
    )
    return (
        f"Discord refused DISCORD_TOKEN{likeness}. Press Reset Token on your application's "
        f"Bot page at {PORTAL}, and use the new one."
    )
