"""The stand-in refuses what Discord's documents rule out for an Activity."""

import aiohttp

from testkit.standin.replies import COMMAND, Reply


async def test_a_code_is_exchanged_once_by_form_and_its_token_only_names_its_user(standin, alice):
    activities = standin.activities
    form = {
        "client_id": str(standin.bot.id),
        "client_secret": activities.client_secret,
        "grant_type": "authorization_code",
        "code": activities.authorize(alice.user),
    }
    async with aiohttp.ClientSession(headers={"User-Agent": "DiscordBot (tests, 1)"}) as session:

        async def exchange(**options):
            async with session.post(f"{standin.api_url}/oauth2/token", **options) as response:
                return await response.json()

        async def get(path, token):
            headers = {"Authorization": f"Bearer {token}"}
            async with session.get(standin.api_url + path, headers=headers) as response:
                return (await response.json()).get("id") or response.status

        assert await exchange(json=form) == {"error": "invalid_request"}
        assert await exchange(data=form | {"client_secret": "x"}) == {"error": "invalid_client"}
        token = (await exchange(data=form))["access_token"]
        assert await exchange(data=form) == {"error": "invalid_grant"}
        assert await get("/users/@me", token) == str(alice.id)
        assert await get("/users/@me", "invented") == await get("/gateway/bot", token) == 401
    assert [each.code for each in standin.violations] == [400, 401, 401]


async def test_an_instance_is_shared_in_its_channel_and_ends_when_empty(standin, guild, alice, raw):
    standin.enable_activities()
    bob, instance = guild.add_member("bob"), await alice.launch()
    assert await bob.launch() is instance
    assert await bob.in_dm().launch() is not instance
    path = f"/applications/{standin.bot.id}/activity-instances/{instance.id}"
    instance.leave(alice)
    assert await raw("GET", path) == 200
    instance.leave(bob)
    assert await raw("GET", path) == 404


async def test_a_launch_is_a_first_response_with_no_data(standin, alice, raw):
    standin.ack_deadline = 60
    standin.enable_activities(handler=1)
    reply = Reply(alice, alice.channel, COMMAND, {"id": "1", "name": "launch", "type": 4})
    path = f"/interactions/{reply.id}/{reply.token}/callback"
    for body in ({"type": 12, "data": {"content": "daily"}}, {"type": 12}, {"type": 12}):
        await raw("POST", path, body)
    assert [each.code for each in standin.refusals] == [50035, 40060]
    assert reply.instance.users == [alice.user]
