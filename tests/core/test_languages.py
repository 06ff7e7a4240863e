"""Stored choices of language, through an upgrade and through a server's removal."""

import shutil

from bot.core.app import open_app
from bot.features.erasure import removals
from bot.features.preferences import languages
from bot.i18n import ENGLISH
from bot.play.players.model import Player
from testkit.consistency import rows
from tests.releases.make import FOLDER


async def test_a_server_from_before_there_were_languages_stays_english(tmp_path, clock):
    path = shutil.copyfile(FOLDER / "version-6.sqlite", tmp_path / "old.db")
    async with open_app(path, clock) as app:
        [(old,)] = rows(path, "SELECT max(id) FROM servers")
        for server_id in (old, old + 1):
            await languages.choose_for_new_server(app, server_id, "ko")
        assert languages.has_own_language(old)
        assert languages.server_language(app, old) is ENGLISH
        assert languages.server_language(app, old + 1).code == "ko"


async def test_erasing_a_server_forgets_the_choices_made_only_there(app, clock):
    await languages.choose_for_server(app, 10, "ko")
    for server_id, user_id in ((10, 1), (10, 2), (20, 2)):
        await languages.choose_for_player(app, Player(server_id, user_id, "Ann"), "ja")
    await removals.note_servers(app, {20})
    clock.advance(days=31)
    await removals.note_servers(app, {20})
    assert (app.languages.servers, app.languages.users) == ({}, {2: "ja"})


async def test_a_chosen_language_whose_catalogue_is_gone_is_ignored(app):
    await languages.choose_for_player(app, Player(10, 1, "Ann"), "eo")
    await languages.choose_for_server(app, 10, "eo")
    assert app.languages.of_user(1) is None
    assert languages.server_language(app, 10) is ENGLISH
