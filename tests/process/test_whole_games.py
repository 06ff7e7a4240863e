from engine import Game, play_greedy
from testkit.playing import (
    board_in,
    moves_on,
    open_daily,
    process_bot,
    rows_in,
    score_in,
    send_move,
    type_moves,
    typed,
)
from testkit.support import utc


async def test_two_servers_play_through_a_restart_and_a_midnight(
    discord, guild, alice, bob, tmp_path
):
    carol, dave = guild.add_member("carol"), discord.add_guild("Grove").add_member("dave")
    players = alice, bob, carol, dave

    async with process_bot(discord, tmp_path, "2026-12-25 23:00") as bot:
        boards = {player: await open_daily(player) for player in players}
        starts = {player: board_in(boards[player]) for player in players}
        assert starts[alice] == starts[bob] == starts[carol] != starts[dave]
        assert len(guild.channel.messages) == len(dave.channel.messages) == 1
        plans = {player: play_greedy(starts[player]) for player in players}

        for move in plans[alice].moves[:20]:
            await send_move(alice, move)
        await bob.slash("moves", moves=typed(plans[bob].moves[:20]))
        for player in (carol, dave):
            await type_moves(player, boards[player], plans[player].moves[:20])
        halfway = Game.replay(starts[carol], plans[carol].moves[:20]).score
        await discord.until(lambda: len(alice.private_messages) == 1)

        await bot.kill()
        await bot.start()

        for move in plans[alice].moves[20:]:
            last = (await send_move(alice, move)).message
        best = plans[alice].score
        assert "No move is left" in last.text
        assert "Rank **1** of 3 so far" in last.text
        assert score_in(last) == best
        await bob.slash("moves", moves=typed(plans[bob].moves[20:]))
        await type_moves(dave, boards[dave], plans[dave].moves[20:])
        first_day = [(1, best, "alice"), (1, best, "bob"), (3, halfway, "carol")]
        table = (await bob.slash("leaderboard")).message
        assert rows_in(table) == first_day
        assert "carol · ⏳" in table.text
        assert table.text.count("⏳") == 1

        bot.set_time(utc("2026-12-26 00:01"))
        late = (await send_move(carol, plans[carol].moves[20])).message
        assert f"Daily #1 has closed, with your score at **{halfway}**" in late.text

        second = {}
        for player in players:
            board = await open_daily(player)
            assert "Daily #2" in board.text
            assert score_in(board) == 0
            assert board_in(board) != starts[player]
            second[player] = play_greedy(board_in(board)).score
            await type_moves(player, board, moves_on(board))
            assert score_in(board) == second[player]

        async def rows(player, **options):
            return rows_in((await player.slash("leaderboard", **options)).message)

        today = second[alice]
        assert await rows(carol, day="yesterday") == first_day
        assert sorted(await rows(bob)) == [(1, today, name) for name in ("alice", "bob", "carol")]
        assert await rows(bob, period="week") == [
            (rank, score + today, name) for rank, score, name in first_day
        ]
        assert await rows(dave, day="yesterday") == [(1, plans[dave].score, "dave")]
        assert await rows(dave, period="all") == [(1, plans[dave].score + second[dave], "dave")]
        assert await bot.stop() == 0
        assert "Traceback" not in bot.log


async def test_a_board_still_works_when_its_token_has_expired(bot, alice):
    board = await open_daily(alice)
    plan = play_greedy(board_in(board))
    bot.advance(minutes=40)
    await type_moves(alice, board, plan.moves)
    assert score_in(board) == plan.score
