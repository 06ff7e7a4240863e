"""What the page tells a player on any screen."""

from bot.features.races import rules as race_rules
from bot.play.games.active_game import open_scheduled
from bot.play.games.moves import finish_game, play_moves
from bot.play.kinds import Kind
from engine import play_greedy
from testkit.support import player
from tests.web.tab import UPRIGHT

ANN, BOB = player(1), player(2)


async def test_an_overtaking_and_a_races_start_reach_a_game_in_play(app, clock, site, browser):
    for who, count in ((BOB, 0), (ANN, 1), (BOB, 2)):
        view = await open_scheduled(app, who, Kind.DAILY)
        await play_moves(app, who, play_greedy(view.game.board).moves[:count], view.record.id)
        clock.advance(seconds=1)
    await finish_game(app, BOB, view.record.id)
    race = await race_rules.open_lobby(app, BOB, None, 2)
    await race_rules.join(app, ANN, race.id)

    tab = await browser.open(site.url(ANN, await open_scheduled(app, ANN, Kind.DAILY)), UPRIGHT)
    await tab.sees("#news", "passed you in Daily #1")
    await tab.picture("overtaken")
    await tab.page.click("#news button")
    place = await tab.page.locator("#board").bounding_box()
    await race_rules.start(app, BOB, race.id)
    await tab.sees("#news", "Race #1 has started")
    await tab.picture("race-started")
    assert await tab.page.locator("#board").bounding_box() == place
    await tab.page.click("#follow-news")
    await tab.sees("#lobby", "Get ready")
    assert await tab.page.locator("#news").is_hidden()
