"""Whatever people type shows as typed, in every message, and pings nobody."""

import pytest

from bot.features.races import messages as race_messages
from bot.features.races import rules as race_rules
from bot.i18n import markup
from testkit.support import player
from tests.discord.scenes import crowd, later, lobby

ODD_NAMES = [
    "_" * 32,
    "@everyone @here <@&1> <@1>",
    "```**a** ||b|| [c](http://d.e)\\",
    "사과 りんご 🍎 تفاحة {name} %s ';--",
]


@pytest.mark.parametrize("name", ODD_NAMES)
async def test_every_message_that_shows_a_name(world, bob, name):
    odd = world.member(name)
    done = await odd.finish(await odd.play(await odd.open_daily(), 1))
    shown = [await odd.press(done, "Share"), await bob.slash("leaderboard")]
    world.clock.advance(days=1)
    # The recap has less room for each name.
    post, cut = await bob.slash("daily"), markup.cut(name, 20)
    assert markup.name(cut) in post.text
    assert cut in post
    assert post.pings == []
    shown += [
        await bob.slash("leaderboard", period="all"),
        await bob.slash("stats", member=odd.actor),
        race := await lobby(world, odd, minutes=1),
    ]
    await odd.press(race, "Start")
    shown += [await later(world, race, seconds=seconds) for seconds in (2, 10, 60)]

    assert "Results" in shown[-1]
    for message in shown:
        assert markup.name(name) in message.text
        assert name in message
        assert message.pings == []


async def test_every_message_that_repeats_an_option(world, admin, bob):
    for text in "_" * 100, f"@everyone {bob.user.mention} `{{text}}`":
        for command, option in (
            *(("practice", "seed"), ("rate", "seed"), ("rate", "day")),
            *(("setup", "zone"), ("setup", "time"), ("remind", "time")),
        ):
            shown = await admin.slash(command, **{option: text})
            assert markup.literal(text) in shown.text
            assert shown.pings == []
        card = await admin.press(
            await admin.finish(await admin.slash("practice", seed=text)), "Share"
        )
        assert text in card
        assert card.pings == []


async def test_a_card_draws_a_name_only_if_the_fonts_can(world, ann):
    cards = []
    for person in ann, world.member("تفاحة"), world.member("แอปเปิล"):
        done = await person.finish(await person.play(await person.slash("practice", seed="pie"), 2))
        cards.append(await person.press(done, "Share"))
    assert cards[0].pictures != cards[1].pictures == cards[2].pictures
    assert "تفاحة" in cards[1]


async def test_a_podium_of_long_names_tied_in_every_place_fits(world, ann):
    await crowd(world, [120, 119] + [118] * 300, name=lambda _: "_" * 31 + "ت")
    world.clock.advance(days=1)
    post = await ann.slash("daily")
    assert not post.private
    assert "292 more players" in post


async def test_a_race_of_many_long_names_fits_at_every_stage(world):
    host = world.member("_" * 32)
    message = await lobby(world, host, minutes=1)
    (race,) = await race_messages.live_races(world.app)
    for number in range(1, 60):
        await race_rules.join(world.app, player(number, name="_" * 31 + "ت"), race.id)
    assert "In (60)" in await later(world, message)

    await host.press(message, "Start")
    for seconds, stage in (2, "Get ready"), (10, "Play"), (60, "Results"):
        shown = await later(world, message, seconds=seconds)
        assert stage in shown
        assert "more" in shown
