"""A command of `applegame` in the test's own process, which spares a second of imports."""

import io
import os
from contextlib import chdir, redirect_stderr, redirect_stdout
from unittest.mock import patch

from discord.http import Route

from bot.cli.main import main
from bot.core.threads import ThreadPool

_COMMANDS = ThreadPool("commands", threads=1)


async def run_command(arguments, folder, settings, given=""):
    """Its exit code and output. It has no terminal, and none of the developer's settings."""
    ours = ("APPLEGAME_", "DISCORD_")
    env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    env |= {name: str(value) for name, value in settings.items()}
    with (
        chdir(folder),
        patch.dict(os.environ, env, clear=True),
        patch("sys.stdin", io.StringIO(given)),
        redirect_stdout(io.StringIO()) as output,
        redirect_stderr(output),
        # These changes would outlast the command.
        patch("truststore.inject_into_ssl"),
        patch.object(Route, "BASE", Route.BASE),
    ):
        # The stand-in needs this thread's event loop to answer.
        code = await _COMMANDS.run(main, arguments)
    return code, output.getvalue()
