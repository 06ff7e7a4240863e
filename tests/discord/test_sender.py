"""The turns and waits that all unprompted messages share."""

import pytest

from bot.screens.screen import Screen


@pytest.fixture
def offer(world):
    """Offer a job to the channel, let it run, and say whether it was taken."""

    async def offer(name, *, sends=True, urgent=False):
        sender = world.env.bot.sender

        async def job():
            if sends:
                await sender.send(world.channel.id, Screen(name))

        was_taken = sender.start_in(world.channel.id, name, job, urgent)
        await sender.wait(seconds=5)
        return was_taken

    return offer


async def test_every_kind_of_message_waits_for_the_last_request_to_its_channel(world, offer):
    assert await offer("a look that finds nothing to send", sends=False)
    assert await offer("a race")
    assert not await offer("a challenge")
    world.clock.advance(seconds=1.25)
    assert await offer("a challenge")
    assert [each.text for each in world.public()] == ["a race", "a challenge"]


async def test_a_job_that_asks_often_cannot_keep_another_from_the_channel(world, offer):
    assert await offer("a scoreboard")
    assert not await offer("a challenge")
    world.clock.advance(seconds=1.25)
    assert not await offer("a scoreboard")
    assert await offer("a race's board", urgent=True)
    world.clock.advance(seconds=1.25)
    assert not await offer("a scoreboard")
    assert await offer("a challenge")


async def test_a_job_that_stops_asking_loses_its_place(world, offer):
    assert await offer("a scoreboard")
    assert not await offer("a challenge")
    world.clock.advance(seconds=3.5)
    assert await offer("a scoreboard")


@pytest.mark.parametrize(
    ("status", "waits"), [(400, [2, 4, 8, 15, 15]), (403, [120, 240, 480, 900, 900])]
)
async def test_the_wait_after_a_failure_doubles_up_to_a_limit(world, offer, status, waits):
    world.env.inject_error("POST", "/channels/*/messages", status=status, times=len(waits) + 1)
    assert await offer("a race")
    world.clock.advance(minutes=1)
    for wait in waits:
        assert await offer("a race")
        world.clock.advance(seconds=wait - 0.5)
        assert not await offer("a race")
        world.clock.advance(seconds=0.5)
    assert await offer("a race")
    assert len(world.public()) == 1
