"""The buttons that lead from a public message into the game."""

from bot.core.app import NO_SERVER, App
from bot.core.text import labels
from bot.features.sign_in.links import Links
from bot.play.kinds import Kind, Rules
from bot.screens.components import key_of
from bot.screens.screen import Address, Button


def play_button(rules: Rules, server_id: int) -> Button:
    """To the reader's own game of this kind. Where others can't have one, it leads to the daily."""
    if server_id == NO_SERVER or not rules.is_ranked:
        name = "practice"
    else:
        name = "sprint" if rules.kind == Kind.SPRINT else "daily"
    return Button(labels.PLAY, key_of(name), "primary")


def open_address(app: App, server_id: int, path: str = "today/daily") -> tuple[Address, ...]:
    """Straight to a screen of the page, for a browser that is signed in, if the address lasts."""
    links: Links | None = app.parts.get(Links)
    url = links and links.open_url(server_id, path)
    return (Address(labels.OPEN, url),) if url else ()
