import os
import re

import pytest

from testkit.bad_host.days import Day, simulate

pytestmark = pytest.mark.skipif(os.name == "nt", reason="it sleeps by a signal")


async def test_a_bad_host_costs_no_player_anything_and_each_check_can_fail(tmp_path):
    days = [Day.KILL, Day.OFF, Day.DESTROYED_DATABASE, Day.CLOCK_JUMPS]
    outcome = await simulate(tmp_path, days, seed=1, players=4)
    assert outcome.problems == []
    assert outcome.figures["games cut short"] == 4

    model, stored, stats, today = outcome.model, outcome.stored, outcome.stats, outcome.today

    def failing(*, stored=stored, stats=stats, channel=outcome.channel):
        found = model.wrong_records(stored, stats, today)
        found = found or model.wrong_messages(stored, channel, today)
        return {problem.partition(":")[0] for problem in found}

    def with_stats(pattern, wrong):
        return {player: re.sub(pattern, wrong, text) for player, text in stats.items()}

    def with_messages(pattern, wrong):
        return [re.sub(pattern, wrong, text) for text in outcome.channel]

    oldest = next(iter(model.games))
    assert failing() == set()
    assert failing(stored=stored | {oldest: stored[oldest][:-1]}) == {"moves"}
    assert failing(stats=with_stats(r"Current streak \*\*\d+", "Current streak **1")) == {"streaks"}
    assert failing(stats=with_stats("of 1 race", "of 2 races")) == {"losses"}
    assert failing(stats=with_stats(r"recent mean \*\*\d+", "recent mean **0")) == {"losses"}
    assert failing(channel=outcome.channel[1:]) == {"posts"}
    assert failing(channel=outcome.channel[:1] + outcome.channel) == {"posts"}
    assert failing(channel=with_messages("Final scores", "Today so far")) == {"posts"}
    assert failing(channel=with_messages("Champion of the week", "")) == {"posts"}
    assert failing(channel=with_messages("`#1`", "`#2`")) == {"races"}
    assert model.wrong_return(outcome.channel[:2])
