from collections import Counter

import pytest

from bot.features.leaderboards import rules as leaderboard_rules
from bot.features.leaderboards.model import PAGE_SIZE
from bot.features.leaderboards.rules import OWN_PAGE
from bot.play.contests import daily
from bot.play.contests.periods import Period
from testkit import history
from testkit.consistency import rows

PLAYERS = 34


@pytest.mark.parametrize(("period", "days"), [(Period.DAY, 1), (Period.WEEK, 3), (Period.ALL, 3)])
async def test_every_page_matches_a_ranking_of_everyone(app, clock, tmp_path, period, days):
    await history.fill(tmp_path / "applegame.db", players=PLAYERS, days=3, now=clock.now)
    counted = await daily.recent(app, history.SERVER, days)
    apples = Counter()
    for day in counted:
        games = "SELECT user_id, score FROM games WHERE contest_id = ?"
        apples.update(dict(rows(tmp_path / "applegame.db", games, day.id)))
    expected = [
        (1 + sum(other > total for other in apples.values()), user_id, total)
        for user_id, total in sorted(apples.items(), key=lambda each: (-each[1], each[0]))
    ]
    assert len(set(apples.values())) < PLAYERS, "the history has no tie"

    def plain(row):
        return row.rank, row.score.user_id, row.score.apples

    async def page_for(number, page):
        asker = history.player(number)
        return await leaderboard_rules.leaderboard(app, asker, period, counted[0], page)

    for number in range(PLAYERS):
        table = await page_for(number, OWN_PAGE)
        assert table.own in table.rows
        assert table.own.score.user_id == history.player(number).user_id
        assert list(map(plain, table.rows)) == expected[(table.page - 1) * PAGE_SIZE :][:PAGE_SIZE]
        assert (await page_for(number, 1)).own == table.own

    for asked, given in {OWN_PAGE: 1, -5: 1, 2: 2, 2**63: 4}.items():
        table = await page_for(PLAYERS, asked)
        assert (table.page, table.pages, table.players, table.own) == (given, 4, PLAYERS, None)
