"""`/remind`."""

from testkit.support import play_daily


async def test_a_reminder_reaches_only_those_who_asked_and_have_not_played(world, ann, bob):
    silent = world.member("Cy")
    await silent.slash("daily")
    for person in ann, bob:
        assert "20:00" in await person.slash("remind", time="8pm")
    await play_daily(world.app, bob.player, 1)
    world.clock.set("2026-12-25 20:00")
    await world.wait(11)

    (reminder,) = world.messages(ann.in_dms().channel)
    assert "Orchard" in reminder
    assert world.messages(bob.in_dms().channel) == world.messages(silent.in_dms().channel) == []

    await world.restart()
    assert "No more reminders" in await ann.in_dms().press(reminder, "Stop reminders")
    assert "no reminder" in await ann.slash("remind")
    assert "20:00" in await bob.slash("remind")


async def test_a_reminder_can_be_refused_kept_and_turned_off(ann):
    await ann.slash("remind", time="07:15")
    assert "can't read" in await ann.slash("remind", time="teatime")
    assert "only one of" in await ann.slash("remind", time="8", off=True)
    assert "07:15" in await ann.slash("remind")
    assert "no reminder" in await ann.slash("remind", off=True)
