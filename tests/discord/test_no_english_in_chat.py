"""Runs every command and presses every button, at each stage of a day, in another language."""

from copy import deepcopy

import pytest
from simcord.components import walk_components

from bot.discord.client import AppleBot
from bot.features.difficulty.rules import Upload
from bot.features.matches import challenges, events
from bot.features.matches import rules as match_rules
from bot.features.practice import rules as practice_rules
from bot.features.sign_in.rules import open_links
from bot.play.players.model import Player
from bot.screens import router
from bot.screens.context import ChannelId, Role
from engine import generate
from testkit import screenshots
from testkit.playing import typed
from testkit.support import play_daily, play_some, play_sprint, solve_boards
from testkit.walk import LANGUAGES, assert_no_english, drawn_text, invocations, speaking
from tests.discord.scenes import crowd
from tests.discord.seen import Form, good_moves

# Pressing one takes away what the other buttons show, so it waits for the end.
LAST = "erase-mine"
MENU = (
    *("more", "menu-help", "menu-race", "menu-stats"),
    *("own-settings", "own-switch:2:1", "own-language:0", "group-settings", "group-language:99"),
)
_SHOWN_FIELDS = ("title", "label", "content", "description", "placeholder")


class Walk:
    """Notes all that the bot shows in any channel, and presses each new button that it meets."""

    def __init__(self, world, person):
        self.world, self.person = world, person
        self.texts, self.handlers = set(), set()
        self._keys, self._met, self._looked_at = {}, set(), {}

    async def run_commands(self, samples):
        for name, options in invocations(samples):
            await self.take(self.person.slash(name, **options))
            await self.press_buttons()

    async def ask_for_suggestions(self):
        for command in router.COMMANDS.values():
            for name, parameter in command.parameters.items():
                if parameter.option.autocomplete:
                    self.texts.update(await self.person.suggestions(command.name, name, ""))

    async def press_buttons(self):
        """Once for each set of buttons that it is shown among."""
        while waiting := [each for each in self._keys if each[0] != LAST]:
            await self.press(self._keys.pop(waiting[0]))

    async def press(self, key):
        self.handlers.add(key.partition(":")[0])
        shown = await self.take(self.person.press_key(key))
        if isinstance(shown, Form):
            self.handlers.add(shown.result.modal["custom_id"].partition(":")[0])
            if key.startswith("rename-event"):
                words = "겨울 대회"
            else:
                # A good move, so that Undo lights up, and then a bad one.
                words = f"{typed(good_moves(shown.board, 1))} a1q10"
            await self.take(self.person.submit(shown, words))

    async def take(self, action):
        shown = await action
        if isinstance(shown, Form):
            self._note([shown.result.modal, *walk_components(shown.result.modal["components"])])
        self.look()
        # Nobody may ask this much at once.
        self.world.clock.advance(seconds=5)
        return shown

    def look(self):
        for channel in self.world.env.backend.messages.values():
            for message in channel.values():
                showing = message.content, message.attachments, message.components
                if self._looked_at.get(message.id) == showing:
                    continue
                self._looked_at[message.id] = deepcopy(showing)
                buttons = list(walk_components(message.components))
                self._note([{"content": message.content}, *message.attachments, *buttons])
                self._meet([b for b in buttons if "custom_id" in b and not b.get("disabled")])

    def next_stage(self):
        """Clear the channels, so that only buttons that are shown from now on are pressed."""
        self._met.clear()
        for channel in self.world.env.backend.messages.values():
            channel.clear()

    def _meet(self, buttons):
        labels = frozenset(each["label"] for each in buttons)
        for each in buttons:
            button = each["custom_id"].partition(":")[0], each["label"], labels
            if button not in self._met:
                self._met.add(button)
                self._keys[button] = each["custom_id"]

    def _note(self, payloads):
        self.texts.update(each.get(field) or "" for each in payloads for field in _SHOWN_FIELDS)


def files():
    board = generate("apple")
    picture = screenshots.draw(board)
    covered = screenshots.covered(picture, (1, 1), (1, 9), "grey")
    return [
        ("1", board.line.encode()),
        ("2", b"1234567891234567"),
        ("3", screenshots.saved(picture)),
        ("4", screenshots.saved(covered)),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_no_english_is_left_in_a_day_of_play(world, language):
    world.app.job_runner.best_known_seconds = 0.02
    world.channel = channel = world.another_server("과수원")
    world.guild = channel.guild
    admin = world.member("안", manages_server=True)
    rival = world.member("보라")
    samples = {
        Player: [rival.actor, admin.actor],
        ChannelId: [channel],
        Role: [channel.guild.create_role("선수")],
        Upload: files(),
    }
    await world.env.restart_bot(
        AppleBot(world.app, await open_links(world.app, "http://127.0.0.1"))
    )
    walk = Walk(world, admin)

    with speaking(language), drawn_text() as drawn:
        # A race from its lobby to its result.
        await walk.take(admin.slash("race", minutes=10))
        for wait in ({}, {}, {"seconds": 10}, {"minutes": 31}, {}):
            world.clock.advance(**{"seconds": 3, **wait})
            await world.wait(0.75)
            walk.look()
            await walk.press_buttons()

        # With the Activity off, its buttons show what a player gets when it cannot be opened.
        for key in ("launch-daily", "launch-sprint", "launch-race:1"):
            await walk.press(key)

        # The first day, when there is nothing to look back on.
        await walk.run_commands(samples)

        # A practice game that was played to its end.
        view = await practice_rules.begin(world.app, admin.player)
        await play_some(world.app, admin.player, view)
        await walk.press(f"game:{view.record.id}")
        await walk.press_buttons()

        # A sprint beside a ghost. Only the terminal shows its Start button.
        await walk.take(admin.slash("setup", sprint=True))
        await play_sprint(world.app, world.clock, rival.player, 2)
        await walk.press("start-sprint")
        view = await play_sprint(world.app, world.clock, admin.player, 3)
        await walk.press(f"game:{view.record.id}")
        await walk.press_buttons()

        # A challenge that both have played.
        await walk.press("take-challenges:0")
        await walk.press_buttons()
        await walk.take(admin.slash("settings", challenges=True))
        dare = (await challenges.make(world.app, rival.player, admin.player, None)).challenge
        for person, moves in (rival, 1), (admin, 2):
            view = await match_rules.start(world.app, person.player, dare.contest_id)
            await play_some(world.app, person.player, view, moves)
        world.clock.advance(minutes=3)
        for name in ("start-challenge", "launch-challenge"):
            await walk.press(f"{name}:{dare.match.id}")
        await walk.press_buttons()

        # An event that both have played, and one that is yet to start.
        cup = await events.arrange(
            world.app, admin.player, events.EventOptions("대회", end="1h"), None
        )
        [first, *_] = await match_rules.boards(world.app, admin.player, cup)
        for person, moves in (rival, 1), (admin, 2):
            view = await match_rules.start(world.app, person.player, first.contest.id)
            await play_some(world.app, person.player, view, moves)
        await walk.press(f"start-event-board:{first.contest.id}")
        world.clock.advance(hours=1)
        await walk.take(admin.slash("event", name="다음 대회", start="내일"))
        for name in ("launch-event", "drop-event-role"):
            await walk.press(f"{name}:{cup.id}")
        await walk.press_buttons()

        # The next day's post and reminder, with a closed board to look back on.
        await play_daily(world.app, rival.player)
        await walk.take(admin.slash("setup", channel=channel, time="09:00"))
        await walk.take(admin.slash("remind", time="09:00"))
        await solve_boards(world.app)
        walk.next_stage()
        world.clock.set("2026-12-26 09:00")
        await world.wait(11)
        walk.look()
        await walk.press_buttons()
        await play_daily(world.app, admin.player, 20)
        await crowd(world, range(30), name=str)
        await walk.ask_for_suggestions()
        world.clock.set("2026-12-27 08:00")
        await walk.run_commands(samples)

        # A group's menu comes last, as pressing all its buttons would choose English.
        for key in MENU:
            await walk.press(key)
        form = await walk.take(admin.press_key("ask-zone"))
        await walk.take(admin.submit(form, "UTC"))
        walk.handlers |= {"ask-zone", "zone"}
        await walk.press(LAST)

    assert_no_english(walk.texts | drawn)
    unmet = {*router.BUTTONS, *router.FORMS} - walk.handlers
    assert not unmet, f"The walk never met {sorted(unmet)}"
    assert len(drawn) > 20
    assert not [text for text in drawn if set(text) & set("\\*`")]
