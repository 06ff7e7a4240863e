"""What challenges and events share: the boards, the table and the close."""

import pytest

from bot.core.refusals import RefusedError
from bot.features.erasure import rules as erasure_rules
from bot.features.matches import events, results, table_store
from bot.features.matches import rules as match_rules
from bot.features.moderation import rules as moderation_rules
from bot.play.games.moves import play_moves
from testkit.support import player, settle
from tests.discord.seen import good_moves

ANN, BOB, CY = (player(n, name=name) for n, name in enumerate(("Ann", "Bob", "Cy"), 1))


async def make(app, boards):
    match = await events.arrange(app, ANN, events.EventOptions("Cup", None, "1 day", boards), None)
    return match


async def play(app, who, match, moves_on_each):
    records = []
    for board, count in zip(await match_rules.boards(app, who, match), moves_on_each, strict=False):
        view = await match_rules.start(app, who, board.contest.id)
        played = await play_moves(app, who, good_moves(view.game.board, count), view.record.id)
        records.append(played.view.record)
    return records


async def champions(app, match):
    await settle(app)
    return {each.name for each in await table_store.trophies(app.read().db, match)}


async def test_the_worst_of_four_is_dropped_and_an_unplayed_board_is_the_worst(app):
    match = await make(app, 4)
    ann = [each.score for each in await play(app, ANN, match, [9, 1, 8, 7])]
    bob = [each.score for each in await play(app, BOB, match, [1, 1, 1])]
    assert [tuple(each) for each in await results.table(app, match)] == [
        (1, ANN.user_id, "Ann", sum(ann) - min(ann), 4, 0),
        (2, BOB.user_id, "Bob", sum(bob), 3, 0),
    ]


async def test_trophies_are_shared_and_follow_strikes_unranking_and_erasure(app, clock):
    match = await make(app, 2)
    [game, _] = await play(app, ANN, match, [5, 5])
    await play(app, BOB, match, [5, 5])
    await play(app, CY, match, [5, 1])
    assert await champions(app, match) == set()
    clock.advance(days=3)
    assert await champions(app, match) == {"Ann", "Bob"}
    await moderation_rules.set_struck(app, ANN.server_id, game.id, True)
    assert await champions(app, match) == {"Bob"}
    await moderation_rules.set_unranked(app, BOB.server_id, BOB.user_id, True)
    assert await champions(app, match) == {"Cy"}
    await erasure_rules.erase_person(app, CY.user_id)
    assert await champions(app, match) == set()
    await moderation_rules.set_unranked(app, BOB.server_id, BOB.user_id, False)
    assert await champions(app, match) == {"Bob"}


async def test_it_is_played_only_in_its_window_and_changed_only_before(app, clock):
    match = await events.arrange(app, ANN, events.EventOptions("Cup", "1 day", "1 day", 1), None)
    with pytest.raises(RefusedError, match="NOT_OPEN_YET"):
        await play(app, BOB, match, [1])
    match = await events.arrange(app, ANN, events.EventOptions("Cup", boards=3), None)
    clock.advance(days=1)
    assert len(await play(app, BOB, match, [1] * 9)) == 3
    await play(app, CY, match, [1])
    with pytest.raises(RefusedError, match="ALREADY_OPEN"):
        await events.arrange(app, ANN, events.EventOptions("Cup", boards=2), None)
    await events.cancel(app, match.server_id, match.id)
    with pytest.raises(RefusedError, match="CALLED_OFF"):
        await play(app, ANN, match, [1])
    clock.advance(days=1)
    assert await champions(app, match) == set()


async def test_the_longest_window_is_allowed_between_two_milliseconds(app, clock):
    clock.advance(microseconds=500)
    match = await events.arrange(app, ANN, events.EventOptions("Cup", end="31 days"), None)
    assert (match.closes_at - match.opens_at).days == 31
