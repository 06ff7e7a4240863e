"""Races as their players see them."""

from bot.play.outages import rules as outage_rules
from testkit.playing import typed
from tests.discord.scenes import later, lobby, running_race
from tests.discord.seen import good_moves


async def test_a_race_from_lobby_to_results(world, ann, bob):
    message = await lobby(world, ann, bob, bob)
    waiting = await later(world, message)
    assert "10 minutes" in waiting
    assert "In (2): Ann and Bob" in waiting
    await ann.press(message, "Start")

    running = await later(world, message, seconds=10)
    anns, bobs = await ann.press(running, "Play"), await bob.press(running, "Play")
    assert anns.private
    assert running.board == anns.board == bobs.board != (await world.today()).deal.board
    anns, bobs = await ann.play(anns, 1), await bob.play(bobs, 4)
    scores = [(1, bobs.score), (2, anns.score)]
    assert [row[:2] for row in (await later(world, message)).rows] == scores

    results = await later(world, message, minutes=10)
    assert "Results" in results
    assert "★" in results or "☆" in results
    assert results.rows == [(*scores[0], "Bob"), (*scores[1], "Ann")]
    assert "Rank 2 of 2" in await ann.press(results, "My result")
    assert world.public() == [results]
    assert (await ann.slash("leaderboard", period="all")).rows == []


async def test_nobody_sees_the_board_before_the_countdown_ends(world, ann, bob):
    message = await lobby(world, ann, bob)
    play = message.buttons["Join"]["custom_id"].replace("join", "race")
    shown = [message, await bob.press_key(play), await ann.press(message, "Start")]
    shown.append(countdown := await later(world, message))
    assert "Get ready" in countdown
    early = [await bob.press_key(play), await bob.slash("moves", moves="a1q10")]
    early += [await ann.press_key(f"{action}:1") for action in ("form", "game", "finish", "share")]

    assert all("hasn't begun" in each for each in early)
    for each in *shown, *early:
        assert each.pictures == []
        assert "```" not in each.text


async def test_only_the_host_starts(world, ann, bob):
    message = await lobby(world, ann, bob)
    assert "Only the lobby's host" in await bob.press(message, "Start")
    assert "Start" in (await later(world, message, seconds=20)).buttons


async def test_a_move_read_off_the_public_board_goes_to_the_race(world, ann):
    await ann.open_daily()
    running = await running_race(world, ann)
    shown = await ann.move(good_moves(running.board)[0])
    assert "Race #1" in shown
    assert shown.score > 0


async def test_late_moves_are_refused_and_never_land_on_the_daily(world, ann):
    running = await running_race(world, ann, minutes=1)
    board = await ann.play(await ann.press(running, "Play"), 1)
    form = await ann.press(board, "Type moves")
    world.clock.advance(minutes=1)

    late = await ann.submit(form, typed(good_moves(board.board, 1)))
    assert f"time is up in Race #1, with your score at {board.score}" in late
    stray = await ann.move(good_moves((await world.today()).deal.board)[0])
    assert "time is up in Race #1" in stray
    assert stray.score == 0
    assert (await later(world, running)).rows[0][1] == board.score


async def test_a_latecomer_is_listed_and_wins_nothing(world, ann, bob):
    cy, dee = world.member("Cy"), world.member("Dee")
    running = await running_race(world, ann, bob, dee)
    anns = await ann.play(await ann.press(running, "Play"), 2)
    await bob.press(running, "Play")
    # Dee was in the lobby, but only watches until the end is near. Cy joins then.
    world.clock.advance(minutes=9, seconds=30)
    for watcher in (cy, dee):
        board = await watcher.play(await watcher.press(running, "Play"), 9)
        assert "You came late" in board

    results = await later(world, running, minutes=1)
    assert results.rows == [(1, anns.score, "Ann"), (2, 0, "Bob")]
    for name, watcher in (("Cy", cy), ("Dee", dee)):
        assert f"{board.score} {name} · came late" in results
        assert "Rank" not in await watcher.press(results, "My result")
        assert "Won" not in await watcher.slash("stats")
    assert "Won 1 of 1 race" in await ann.slash("stats")
    assert "race is over" in await world.member("Eve").press(results, "My result")


async def test_a_race_does_not_count_for_one_who_never_opened_its_board(world, ann, bob):
    running = await running_race(world, ann, bob)
    await ann.play(await ann.press(running, "Play"), 1)
    results = await later(world, running, minutes=10)
    assert "Bob · did not play" in results
    assert "does not count for you" in await bob.press(results, "My result")
    assert "Rank 1 of 1" in await ann.press(results, "My result")
    assert "of 1 race" not in await bob.slash("stats")


async def test_results_come_as_soon_as_everyone_has_finished(world, ann, bob):
    running = await running_race(world, ann, bob)
    await ann.play(await ann.press(running, "Play"))
    assert "Results" not in await later(world, running)
    await bob.finish(await bob.press(running, "Play"))
    assert "Results" in await later(world, running)


async def test_a_rematch_is_one_new_lobby_for_all_who_ask(world, ann, bob):
    first = await running_race(world, ann, bob, minutes=2)
    results = await later(world, first, minutes=2)
    for person in bob, ann, bob:
        assert "Race #2" in await person.press(results, "Rematch")
    await later(world, results)

    _, second = world.public()
    assert "2 minutes" in second
    assert "In (2): Bob and Ann" in second
    await bob.press(second, "Start")
    assert (await later(world, second, seconds=10)).board != first.board


async def test_a_race_goes_on_after_a_restart_at_each_stage(world, ann, bob):
    message = await lobby(world, ann)
    await world.restart()
    await bob.press(message, "Join")
    await ann.press(message, "Start")
    await world.restart()
    board = await bob.press(await later(world, message, seconds=10), "Play")
    await world.restart()
    score = (await bob.play(board, 2)).score
    await ann.press(await later(world, message), "Play")
    assert (await later(world, message, minutes=10)).rows == [(1, score, "Bob"), (2, 0, "Ann")]
    assert [bool(each.pings) for each in world.public()] == [False]


async def test_two_races_in_one_channel_keep_apart(world, ann, bob):
    first, second = await running_race(world, ann), await running_race(world, bob)
    assert first.board != second.board
    score = (await ann.play(await ann.press(first, "Play"), 1)).score
    await later(world, first)
    assert [row[1] for row in (await later(world, first)).rows] == [score]
    assert [row[1] for row in world.latest(second).rows] == [0]


async def test_a_lobby_cannot_be_joined_from_another_server(world, ann):
    message = await lobby(world, ann)
    abroad = world.member("Ann", user=ann.user, channel=world.another_server())
    for button in message.buttons.values():
        assert "no longer here" in await abroad.press_key(button["custom_id"])


async def test_a_race_checks_the_channels_permissions_first(world, ann):
    results = await later(world, await running_race(world, ann, minutes=1), minutes=1)
    world.deny_bot(world.channel, attach_files=True)
    await world.env.settle()
    for shown in await ann.slash("race"), await ann.press(results, "Rematch"):
        assert f"Attach Files in {world.channel.mention}" in shown
    await later(world, results)
    assert world.public() == [results]


async def test_one_host_cannot_fill_the_channel_with_lobbies(ann):
    answers = [await ann.slash("race", minutes=n) for n in (1, 2, 3, 4)]
    assert "Race #3" in answers[2]
    assert "Join one" in answers[3]


async def test_a_race_in_a_thread(world, ann):
    world.env.backend.create_thread(world.channel.id, "sprints", ann.user.id)
    await world.env.settle()
    (thread,) = world.channel.threads
    host = ann.in_channel(thread)
    running = await running_race(world, host)
    assert (await host.press(running, "Play")).board == running.board
    assert not any("Race" in each for each in world.public())


async def test_a_race_does_not_take_the_moves_of_someone_playing_on_in_its_lobby(world, ann, bob):
    message = await lobby(world, ann, bob)
    world.clock.advance(seconds=1)
    board = await bob.open_daily()
    await ann.press(message, "Start")
    race = await later(world, message, seconds=10)
    held = await bob.move(*good_moves(board.board, 1))
    assert "a race that you joined has begun" in held
    assert (held.board, held.score) == (race.board, 0)
    assert (await bob.move(*good_moves(race.board, 1))).score
    assert "Race #1" in await ann.move(*good_moves(race.board, 1))


async def test_a_rank_is_final_once_everyone_has_finished(world, ann, bob):
    race = await running_race(world, ann, bob)
    assert "so far" in await ann.finish(await ann.press(race, "Play"))
    assert "so far" not in await bob.finish(await bob.press(race, "Play"))


async def test_those_in_the_lobby_are_pinged_once_at_the_start(world, ann, bob):
    world.member("Onlooker")
    message = await lobby(world, ann, bob)
    await ann.press(message, "Start")
    for _ in range(5):
        await later(world, message)
    _, ping = world.public()
    assert "Race #1 is on" in ping
    assert sorted(ping.pings) == sorted([ann.user.id, bob.user.id])


async def test_rematches_keep_a_count_of_wins(world, ann, bob):
    running = await running_race(world, ann, bob)
    await ann.press(running, "Play")
    await bob.play(await bob.press(running, "Play"), 1)
    results = await later(world, running, minutes=10)
    assert "Wins so far" not in results
    await ann.press(results, "Rematch")
    await later(world, results)
    assert "Wins so far: Bob 1 · Ann 0" in world.public()[-1]
    assert "Won 1 of 1 race" in await bob.slash("stats")
    assert "in races: 0 won, 0 drawn, 1 lost" in await ann.slash("stats", member=bob.actor)


async def test_a_race_that_an_outage_touched_counts_for_nothing(world, ann, bob):
    running, began = await running_race(world, ann, bob, minutes=2), world.app.now()
    await ann.press(running, "Play")
    score = (await bob.play(await bob.press(running, "Play"), 2)).score
    assert "#1" in (await later(world, running, minutes=3)).plain.splitlines()[2]

    await outage_rules.report_outage(world.app, began)
    await later(world, running)
    results = await later(world, running)
    assert "counts for nothing" in results
    assert results.plain.splitlines()[-2:] == [f"#- {score} Bob", "#- 0 Ann"]
    own = await ann.press(results, "My result")
    assert "counts for nothing" in own
    assert "Rank" not in own
    for each in ann, bob:
        stats = await each.slash("stats")
        assert "race" not in stats
        assert "120 seconds" not in stats
    await ann.press(results, "Rematch")
    await later(world, results)
    assert "Race #2" in world.public()[-1]
    assert "Wins so far" not in world.public()[-1]
