import logging
import sys

from bot.cli.logs import RedactingFormatter
from bot.features.sign_in.links import Links, Target, TargetType
from bot.features.sign_in.model import Token
from testkit.signing_in import new_key
from testkit.support import player


def test_credentials_are_hidden_even_in_a_traceback(clock):
    link = Links("https://example.com", "key", clock).url(player(1), Target(TargetType.GAME, 2))
    paths = "/api/v10/interactions/1/aW50ZXJhY3Rpb24/callback /api/v10/webhooks/2/aW50ZXJhY3Rpb24"
    key = new_key()
    try:
        raise OSError(f"{paths} {link} {Token(key, 5).text} with bot.token.here")
    except OSError:
        record = logging.LogRecord("any", logging.ERROR, "", 0, "a long secret", (), sys.exc_info())
    line = RedactingFormatter(["bot.token.here", "a long secret", None]).format(record)
    assert "/interactions/[hidden]/callback" in line
    for secret in (
        "aW50ZXJhY3Rpb24",
        link.partition("#")[2][-32:],
        "bot.token.here",
        "long secret",
        key,
    ):
        assert secret not in line
