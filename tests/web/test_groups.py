"""The page and the Activity in a group DM, with the real client and the stand-in."""

import pytest

from bot.features.groups.rules import Groups
from tests.process.conftest import discord as discord
from tests.web.activity import activity_site
from tests.web.site import link_on


@pytest.fixture
async def running(discord, http, tmp_path):
    discord.allow_user_installs()
    discord.enable_activities()
    secret = discord.activities.client_secret
    async with activity_site(discord, http, tmp_path, secret=secret) as both:
        yield both


async def log_in(site, person):
    instance = await person.launch()
    proof = {"code": person.discord.activities.authorize(person.user), "instance": instance.id}
    async with site.http.post(f"{site.address}api/sign-in", json=proof) as response:
        return (await response.json())["token"]


async def test_friends_race_on_the_page_and_no_other_chat_sees_it(discord, running):
    bot, site = running
    chat, other = discord.add_group(), discord.add_group()
    ann, bob = chat.add_member("ann", installed=True), chat.add_member("bob")
    post = (await ann.slash("daily")).message
    assert len(post.buttons) <= 5
    anns = link_on(await ann.click(post, "More")).partition("#")[2]
    race = (await site.post(anns, "races"))["race"]

    # Bob has pressed nothing: being in the chat's Activity is enough.
    bobs = await log_in(site, bob)
    await site.post(bobs, f"races/{race}/join")
    await site.post(anns, f"races/{race}/start")
    bot.advance(seconds=10)
    frame = (await site.connect(bobs, {"race": race})).first
    assert frame["race"]["phase"] == "running"
    assert frame["game"]

    elsewhere = other.add_member(bob)
    for has_begun in (False, True):
        if has_begun:
            await other.add_member(ann).slash("daily")
        token = await log_in(site, elsewhere)
        assert (await site.call(token, "POST", "today/daily"))[0] == (200 if has_begun else 403)
        assert (await site.call(token, "POST", f"races/{race}/join"))[0] != 200
    assert chat.messages == [post]


async def test_a_challenge_says_that_it_is_not_posted_and_turning_groups_off_shuts_the_page(
    discord, running
):
    bot, site = running
    ann = discord.add_group().add_member("ann", installed=True)
    post = (await ann.slash("daily")).message
    link = link_on(await ann.click(post, "More")).partition("#")[2]
    assert "tell them yourself" in (await site.post(link, "challenges"))["notice"]

    bot.app.part(Groups).most = 0
    status, answer = await site.call(link, "POST", "today/daily")
    assert (status, answer["error"]["code"]) == (401, "groups_off")
    bot.app.part(Groups).most = 1
    assert (await site.call(link, "POST", "today/daily"))[0] == 200
