from pathlib import Path

import bot.web
from bot.web.assets import Assets

STATIC = Path(bot.web.__file__).parent / "static"


async def test_scripts_lose_their_comments_and_nothing_else(site):
    folder = Assets().folder
    for script in set(STATIC.rglob("*.js")) - {STATIC / "loader.js"}:
        address = f"{site.address}{folder}/{script.relative_to(STATIC).as_posix()}"
        async with site.http.get(address) as response:
            sent = await response.text()
        for line, original in zip(
            sent.splitlines(), script.read_text("utf-8").splitlines(), strict=True
        ):
            if original.lstrip().startswith(("/*", "*", "//")):
                assert line == original.partition("*/")[2], script
            else:
                assert line == original, script
                # A template that spanned lines could hold something that looks like a comment.
                assert line.count("`") % 2 == 0, script
