"""Who may start or end a lobby, and what becomes of one that its host abandons."""

from bot.features.privacy import rules as privacy_rules
from bot.features.races import messages as race_messages
from bot.features.races import rules as race_rules
from bot.features.races import states as race_states
from bot.features.races.states import Phase
from bot.play.games.moves import play_moves
from tests.discord.scenes import later, lobby, running_race
from tests.discord.seen import good_moves


async def test_a_host_who_leaves_hands_the_lobby_to_the_next_who_joined(world, ann, bob):
    message = await lobby(world, ann, bob)
    assert "You have left Race #1" in await ann.press(message, "Leave")
    await ann.press(message, "Join")
    waiting = await later(world, message)
    assert "In (2): Bob and Ann" in waiting
    assert "Bob presses Start" in waiting
    assert "Only the lobby's host" in await ann.press(message, "Start")
    assert "has started" in await bob.press(message, "Start")
    assert "already started" in await ann.press(message, "Leave")
    assert "already started" in await bob.press(message, "Cancel")


async def test_the_last_to_leave_ends_the_lobby(world, ann, bob):
    message = await lobby(world, ann)
    assert "You are not in" in await bob.press(message, "Leave")
    await ann.press(message, "Leave")
    assert "cancelled" in await bob.press(message, "Join")
    ended = await later(world, message)
    assert "cancelled" in ended
    assert "Race #2 is open" in await bob.press(ended, "New race")
    assert "You are in Race #2" in await ann.slash("race")


async def test_only_the_host_or_an_admin_cancels(world, ann, bob, admin):
    first, second = await lobby(world, ann, bob), await lobby(world, ann, bob, minutes=5)
    assert "Only the lobby's host" in await bob.press(first, "Cancel")
    assert "Race #1 is cancelled" in await ann.press(first, "Cancel")
    assert "Race #2 is cancelled" in await admin.press(second, "Cancel")
    assert "cancelled" in await ann.press(second, "Start")


async def test_an_admin_starts_a_lobby_whose_host_has_gone_quiet(world, ann, bob, admin):
    message = await lobby(world, ann, bob)
    assert "has started" in await admin.press(message, "Start")
    assert len((await later(world, message, seconds=10)).rows) == 2


async def test_anyone_in_a_lobby_starts_it_once_its_host_has_gone_quiet(world, ann, bob):
    message = await lobby(world, ann, bob)
    world.clock.advance(minutes=2)
    assert "Only the lobby's host" in await bob.press(message, "Start")
    world.clock.advance(minutes=1)
    assert "Only the lobby's host" in await world.member("Cy").press(message, "Start")
    assert "has started" in await bob.press(message, "Start")


async def test_a_lobby_whose_message_is_deleted_ends(world, ann):
    for message in [await lobby(world, ann, minutes=n) for n in (1, 2, 3)]:
        world.env.backend.delete_message(world.channel.id, message.id)
    for _ in range(3):
        await later(world, message, seconds=20)
    assert world.public() == []
    assert "Race #4 is open" in await ann.slash("race")


async def test_a_host_who_deletes_their_data_hands_on_their_lobbies(world, ann, bob):
    joined, empty, _ = (
        await lobby(world, ann, bob),
        await lobby(world, ann, minutes=1),
        await lobby(world, ann, minutes=2),
    )
    await privacy_rules.erase(world.app, ann.user.id)
    await bob.press(empty, "Join")
    assert "has started" in await bob.press(joined, "Start")
    assert "has started" in await bob.press(empty, "Start")


async def test_deleting_data_does_not_reset_the_limit_of_races(world, ann):
    messages = [await lobby(world, ann, minutes=n) for n in (1, 2, 3)]
    await privacy_rules.erase(world.app, ann.user.id)
    assert "Join one" in await ann.slash("race", minutes=4)
    for message in messages:
        await later(world, message, minutes=15)
    assert await world.app.read().db.value("SELECT max(host_id) FROM races") == 0


async def test_rematches_of_a_whole_chain_meet_in_one_lobby(world, ann, bob):
    first = await later(world, await running_race(world, ann, bob, minutes=1), minutes=1)
    await ann.press(first, "Rematch")
    await later(world, first)
    await ann.press(world.public()[-1], "Start")
    second = await later(world, world.public()[-1], minutes=2)
    assert "Race #3" in await ann.press(first, "Rematch")
    assert "Race #3" in await bob.press(second, "Rematch")
    assert (await race_states.watch(world.app, world.guild.id, 1)).rematch.number == 3


async def test_a_drag_during_the_countdown_does_not_take_the_races_first_move(world, ann):
    daily = await ann.open_daily()
    dragged, typed = good_moves(daily.board, 2)
    message = await lobby(world, ann)
    await ann.press(message, "Start")
    score = (await play_moves(world.app, ann.player, [dragged], game_id=1)).view.record.score
    race = await later(world, message, seconds=10)

    held = await ann.move(typed)
    assert "a race that you joined has begun" in held
    assert (held.board, held.score) == (race.board, 0)
    assert (await ann.open_daily()).score == score > 0
    assert (await ann.move(typed)).score > score


async def test_a_race_with_no_channel_posts_nothing(world, ann):
    race = await race_rules.open_lobby(world.app, ann.player, None, minutes=1)
    await race_rules.start(world.app, ann.player, race.id)
    await world.wait(1)
    world.clock.advance(minutes=2)
    await world.wait(1)
    assert (await race_states.watch(world.app, world.guild.id, race.id)).phase is Phase.OVER
    assert await race_messages.live_races(world.app) == world.public() == []


async def test_the_host_adds_a_pacer(world, ann, bob):
    message = await lobby(world, ann)
    choices = await bob.press(await bob.press(message, "Join"), "Add a pacer")
    assert "Only the lobby's host" in await bob.press(choices, "100")
    await ann.press(message, "Leave")
    assert "🤖 Pacer 100 runs in Race #1" in await bob.press(choices, "100")
    assert "🤖 Pacer 100 · Bot" in await later(world, message)
