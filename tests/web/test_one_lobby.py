"""However a group asks for its next race, it ends up in one lobby, and somebody can start it."""

import asyncio

from bot.features.activity import races as activity_races
from bot.features.activity.rules import Instance
from bot.features.races import hosting
from bot.features.races import rules as race_rules
from bot.features.races import states as race_states
from bot.play.games.active_game import open_scheduled
from bot.play.kinds import Kind
from testkit.support import player

ANN, BOB = player(1), player(2)


async def test_new_race_and_rematch_meet_in_one_lobby(app, site, clock):
    for who in (ANN, BOB):
        await open_scheduled(app, who, Kind.DAILY)
    ann, bob = site.home_token(ANN), site.home_token(BOB)
    first, same = await asyncio.gather(site.post(ann, "races"), site.post(bob, "races"))
    assert first == same
    for token in (ann, bob):
        await site.call(token, "POST", f"races/{first['race']}/start")
    clock.advance(minutes=3)
    second = await site.post(bob, "races")
    assert await site.post(ann, f"races/{first['race']}/rematch") == second != first


async def test_an_activity_finds_its_race_again_unless_it_may_be_private(app):
    await race_rules.open_lobby(app, BOB, 77, 2)
    assert await activity_races.follow(app, BOB, Instance(BOB.user_id), 5) is None
    race = await race_rules.open_lobby(app, ANN, 5, 2)
    instance = Instance(ANN.user_id)
    for who in (ANN, BOB):
        assert (await activity_races.follow(app, who, instance, 5)).race.id == race.id


async def test_the_role_passes_on_only_after_the_hosts_page_has_closed(app, clock):
    race = await race_rules.open_lobby(app, ANN, None, 2)
    await race_rules.join(app, BOB, race.id)

    async def host_after(**wait):
        clock.advance(**wait)
        await hosting.take_over_if_gone(app, await race_states.watch(app, ANN.server_id, 1), BOB)
        return (await race_states.watch(app, ANN.server_id, 1)).host.user_id

    with app.part(hosting.Presence).page_open(race.id, ANN):
        assert await host_after(minutes=5) == ANN.user_id
    assert await host_after(seconds=19) == ANN.user_id
    assert await host_after(seconds=1) == BOB.user_id
    # She may only have gone back to Discord.
    assert (await race_rules.start(app, ANN, race.id)).contest
