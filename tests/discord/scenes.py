"""Situations that many tests start from."""

from engine import Move

# The whole of a fresh board adds up to far more than 10.
BAD_MOVE = Move(1, 1, 10, 17)


async def crowd(world, scores, name=lambda number: f"player {number}"):
    """Put finished games on today's leaderboard, by SQL: far quicker than playing them."""
    today = await world.today()
    server = world.guild.id
    async with world.app.transaction() as uow:
        await uow.db.run_many(
            "INSERT OR IGNORE INTO members (server_id, user_id, name) VALUES (?, ?, ?)",
            [(server, number, name(number)) for number in range(1, len(scores) + 1)],
        )
        await uow.db.run_many(
            """INSERT INTO games (server_id, user_id, board_id, contest_id, score, finished)
               VALUES (?, ?, ?, ?, ?, 1)""",
            [(server, n, today.deal.id, today.id, score) for n, score in enumerate(scores, 1)],
        )


async def lobby(world, host, *guests, **options):
    """The public message of a race that the guests have joined."""
    await host.slash("race", **options)
    world.clock.advance(seconds=2)
    await world.wait(0.75)
    message = world.public(host.channel)[-1]
    for guest in guests:
        await guest.press(message, "Join")
    return message


async def running_race(world, host, *guests, **options):
    message = await lobby(world, host, *guests, **options)
    await host.press(message, "Start")
    return await later(world, message, seconds=10)


async def later(world, message, **duration):
    """A race's message once that time has passed and the message has caught up."""
    world.clock.advance(**{"seconds": 3, **duration})
    await world.wait(0.75)
    return world.latest(message)
