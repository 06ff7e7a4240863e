"""Who reads which language, with the real catalogues, the real client and the stand-in."""

import re

import pytest
from babel.messages import Catalog

from bot.discord import command_sync
from bot.features.privacy import rules as privacy_rules
from bot.i18n import Language
from bot.i18n.command_names import ALWAYS_IN_ENGLISH
from bot.i18n.languages import available
from engine import play_greedy
from testkit.playing import board_in, open_daily, send_move, typed

_SCRIPTS = {"ko": "[가-힣]", "ja": "[ぁ-ヿ一-鿿]"}


def language_in(message):
    """By script, of its words and its buttons. A language's own name does not count."""
    words = " ".join([message.text, *(button.label for button in message.buttons)])
    words = re.sub("한국어|日本語", "", words)
    [code] = [code for code, script in _SCRIPTS.items() if re.search(script, words)] or ["en"]
    return code


async def reply_language(member, command="help", **options):
    return language_in((await member.slash(command, **options)).message)


@pytest.fixture
def minji(guild):
    member = guild.add_member("minji", manage_guild=True)
    member.user.locale = "ko"
    return member


@pytest.fixture
def haruto(guild):
    member = guild.add_member("haruto", manage_guild=True)
    member.user.locale = "ja"
    return member


async def test_three_members_play_a_day_each_in_their_own_language(
    discord, bot, guild, minji, haruto, bob
):
    assert await reply_language(minji, "setup", channel=guild.channel, time="09:00") == "ko"
    await bot.settle_at("2026-12-25 09:00")
    [post] = guild.channel.messages
    first, *rest = play_greedy(board_in(await open_daily(bob))).moves

    for member, own in ((minji, "ko"), (haruto, "ja"), (bob, "en")):
        private = [
            await member.click(post, post.buttons[0].label),
            await member.slash("move", r1=1, c1=1, r2=10, c2=17),
            await send_move(member, first),
            await member.slash("moves", moves=typed(rest)),
            await member.slash("stats"),
        ]
        assert [language_in(reply.message) for reply in private] == [own] * 5
        result = private[3].message
        [share] = (each for each in result.buttons if each.custom_id.startswith("share"))
        await member.click(result, share.label)
        await member.slash("leaderboard")
        await member.slash("remind", time="20:00")
    await haruto.slash("race")
    # A lobby that has expired before its message is sent never gets one.
    await discord.until(lambda: len(guild.channel.messages) == 8)
    await bot.settle_at("2026-12-26 20:00")

    # Two days' posts, three results, three leaderboards and a lobby.
    await discord.until(lambda: len(guild.channel.messages) == 9)
    assert {language_in(message) for message in guild.channel.messages} == {"ko"}
    assert [language_in(each.dms[0]) for each in (minji, haruto, bob)] == ["ko", "ja", "en"]


async def all_commands(member):
    return (await member.click((await member.slash("help")).message, "모든 명령어")).message.text


async def test_a_message_names_commands_as_each_of_its_readers_can_type_them(
    bot, guild, minji, bob
):
    await minji.slash("setup", channel=guild.channel, time="09:00")
    await bot.settle_at("2026-12-25 09:00")
    assert "`/help`" in guild.channel.messages[0].text
    assert "`/sprint`" in (await minji.slash("leaderboard", game="sprint")).message.text
    assert "`/설정` 내 언어" in await all_commands(minji)
    await bob.slash("settings", language="ko")
    assert "`/settings` 내 언어" in await all_commands(bob)


async def test_only_the_first_admin_gives_a_new_server_their_language(bot, minji, haruto):
    await haruto.slash("daily")
    assert await reply_language(haruto, "leaderboard") == "en"
    assert "한국어" in (await minji.slash("setup")).message.text
    assert await reply_language(haruto, "setup") == "ja"
    await bot.restart()
    assert await reply_language(haruto, "leaderboard") == "ko"
    assert await reply_language(minji, "setup", language="ja") == "ko"
    assert await reply_language(minji, "leaderboard") == "ja"


async def test_a_chosen_language_lasts_until_it_is_made_automatic(bot, minji):
    await minji.slash("remind", time="20:00")
    assert await reply_language(minji, "settings", language="ja") == "ja"
    await bot.restart()
    assert await reply_language(minji.in_dm()) == "ja"
    await bot.settle_at("2026-12-25 20:00")
    assert await reply_language(minji, "settings", language="automatic") == "ko"
    assert await reply_language(minji) == "ko"
    await bot.settle_at("2026-12-26 20:00")
    assert [language_in(message) for message in minji.dms] == ["ja", "ko"]


async def test_the_choice_is_exported_and_erased(bot, minji):
    await minji.slash("settings", language="ja")
    await minji.slash("remind", time="20:00")
    data = await privacy_rules.export(bot.app, minji.user.id)
    assert [data[part][0]["language"] for part in ("settings", "reminders")] == ["ja", "ko"]
    await privacy_rules.erase(bot.app, minji.user.id)
    assert await reply_language(minji) == "ko"
    await bot.restart()
    assert await reply_language(minji) == "ko"


@pytest.mark.parametrize("code", _SCRIPTS)
async def test_every_command_shows_a_name_in_the_language(discord, bot, code, caplog):
    await command_sync.sync(bot.client, for_accounts=False)
    assert "would refuse" not in caplog.text
    for name, command in discord.commands.items():
        parts = [command, *command["options"]]
        assert all(each["description_localizations"][code] for each in parts)
        names = [each.get("name_localizations", {}).get(code) for each in parts]
        if name in ALWAYS_IN_ENGLISH:
            assert not any(names)
            names = [command["description_localizations"][code].split(" · ")[-2]]
        assert all(re.search(_SCRIPTS[code], each) for each in names), name
    choices = discord.commands["leaderboard"]["options"][0]["choices"]
    assert all(each["name_localizations"][code] for each in choices)


async def test_a_name_that_discord_would_refuse_stays_english(discord, bot, monkeypatch, caplog):
    catalogue = Catalog("fr", fuzzy=False)
    catalogue.add("help", "au secours", context="command name")
    catalogue.add("race", "course", context="command name")
    monkeypatch.setitem(available(), "fr", Language.from_catalogue("fr", catalogue))
    await command_sync.sync(bot.client, for_accounts=False)
    assert "fr" not in discord.commands["help"]["name_localizations"]
    assert discord.commands["race"]["name_localizations"]["fr"] == "course"
    assert "Discord would refuse 'au secours'" in caplog.text
