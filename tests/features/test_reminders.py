"""Who is due a reminder."""

from bot.features.reminders import rules as reminder_rules
from testkit.support import SERVER, play_sprint, player

ANN, BOB = player(1), player(2)


async def test_a_sprint_is_play_enough_for_its_own_day(app, clock):
    clock.set("2026-12-25 12:00")
    for who in ANN, BOB:
        await reminder_rules.opt_in(app, who, "20:00")
    await play_sprint(app, clock, ANN, 2)
    clock.set("2026-12-25 20:00")
    assert await reminder_rules.claim(app, SERVER, ANN.user_id) is None
    assert await reminder_rules.claim(app, SERVER, BOB.user_id)
    clock.set("2026-12-26 20:00")
    assert await reminder_rules.claim(app, SERVER, ANN.user_id)
