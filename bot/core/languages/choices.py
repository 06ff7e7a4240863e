"""The languages that servers and players have chosen, in memory so that no reply reads them."""

from bot.core.database.session import Session
from bot.core.languages import store as language_store
from bot.i18n import Language, best_language
from bot.i18n.languages import available


class LanguageChoices:
    """Whatever changes a stored choice changes it here too, once that is committed."""

    def __init__(self) -> None:
        # A catalogue that cannot be read stops the start, and not somebody's first request.
        available()
        self.servers: dict[int, str] = {}
        self.users: dict[int, str] = {}

    async def load(self, db: Session) -> None:
        self.servers = await language_store.of_servers(db)
        self.users = await language_store.of_users(db)

    def of_server(self, server_id: int) -> Language:
        return best_language(self.servers.get(server_id))

    def of_user(self, user_id: int) -> Language | None:
        """None if they follow their device, or chose a language that has since been removed."""
        return available().get(self.users.get(user_id, ""))
