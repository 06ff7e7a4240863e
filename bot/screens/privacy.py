"""`/mydata`: what is stored, a copy of it, and deleting it."""

import gzip
import json
from functools import partial
from operator import methodcaller

from bot.core.text import labels
from bot.features.privacy import rules as privacy_rules
from bot.features.privacy import text
from bot.features.privacy.model import ANONYMOUS, Operator
from bot.features.sign_in import rules as sign_in_rules
from bot.i18n import lazy, markup
from bot.screens.commands import command
from bot.screens.components import button
from bot.screens.context import Context
from bot.screens.screen import Attachment, Button, Delivery, Screen

# A game is about 3 KB, and Discord takes files of 10 MB.
MOST_GAMES_UNPACKED = 1500


@command(
    "mydata", lazy("What is stored about you: export it, or delete it"), in_dms=True, always=True
)
async def mydata(ctx: Context) -> Screen:
    buttons = (
        Button(labels.EXPORT, export.key(), "primary"),
        *([Button(labels.SIGN_OUT, sign_out.key())] if ctx.app.has_page else []),
        Button(labels.DELETE, ask_erase.key(), "danger"),
    )
    operator = ctx.app.parts.get(Operator, ANONYMOUS)
    return Screen(text.about(operator), buttons=buttons, delivery=Delivery.EDIT)


@button("export-mine", slow=True, always=True)
async def export(ctx: Context) -> Screen:
    data = await privacy_rules.export(ctx.app, ctx.player.user_id)
    packed = len(data["games"]) > MOST_GAMES_UNPACKED
    name = "applegame.json.gz" if packed else "applegame.json"
    return Screen(
        text.EXPORTED, (Attachment(name, text.EXPORTED, partial(_encoded, data, packed)),)
    )


@button("sign-out", always=True)
async def sign_out(ctx: Context) -> Screen:
    await sign_in_rules.sign_out_everywhere(ctx.app, ctx.player.user_id)
    return Screen(text.SIGNED_OUT, delivery=Delivery.EDIT)


@button("ask-erase", always=True)
async def ask_erase(ctx: Context) -> Screen:
    # The safe answer comes last, where Delete was, in case of a double tap.
    buttons = (
        Button(labels.CONFIRM_DELETE, erase.key(), "danger"),
        Button(labels.KEEP_DATA, keep_data.key()),
    )
    words = markup.lines(text.CONFIRM_ERASE, text.POSTS_STAY)
    return Screen(words, buttons=buttons, delivery=Delivery.EDIT)


@button("my-data", always=True)
async def keep_data(ctx: Context) -> Screen:
    return await mydata(ctx)


@button("erase-mine", always=True)
async def erase(ctx: Context) -> Screen:
    copies_expire_at = await privacy_rules.erase(ctx.app, ctx.player.user_id)
    return Screen(text.erased(copies_expire_at), delivery=Delivery.EDIT)


def _encoded(data: object, packed: bool) -> bytes:
    encoded = json.dumps(data, ensure_ascii=False, default=methodcaller("isoformat")).encode()
    return gzip.compress(encoded) if packed else encoded
