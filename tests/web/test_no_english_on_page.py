"""The page's HTML, every kind of socket frame, and a browser's screens, in another language."""

import json
import re
from html import unescape

import pytest

from bot.features.practice import rules as practice_rules
from bot.features.races import rules as race_rules
from bot.web.limits import Limits
from engine import play_greedy
from testkit.support import open_daily, player, solve_boards
from testkit.walk import LANGUAGES, assert_no_english, speaking

ANN = player(1, name="안")
# The fields of a frame that only the scripts read. A player reads any other text.
_FOR_SCRIPTS = {"type", "phase", "timer", "kind", "code", "id", "icon", "path", "post", "marks"}


@pytest.fixture(params=LANGUAGES, autouse=True)
def language(request):
    with speaking(request.param):
        yield


def texts_in(value):
    if isinstance(value, dict):
        value = [each for key, each in value.items() if key not in _FOR_SCRIPTS]
    if isinstance(value, list):
        return [text for each in value for text in texts_in(each)]
    return [value] if isinstance(value, str) else []


def assert_translated_plain_text(texts):
    assert_no_english(texts)
    assert not [text for text in texts if re.search(r"[\\*`<]", text)]


async def test_no_english_is_left_in_the_html(site):
    async with site.http.get(site.address) as response:
        html = await response.text()
    scripts = r"(?s)<script[^>]*>.*?</script>"
    messages = texts_in(json.loads(re.search(r'id="messages">(.*?)</script>', html)[1]))
    between_tags = re.split("<[^>]*>", re.sub(scripts, "", html))
    attributes = re.findall(r'(?:aria-label|title|alt|placeholder)="([^"]*)"', html)
    texts = [*messages, *map(unescape, between_tags + attributes)]
    # The scripts fill in parts, and take out tags.
    assert_translated_plain_text([re.sub(r"\{\w+\}|</?code>", "", text) for text in texts])


async def test_no_english_is_left_in_the_frames(serve, app, clock):
    site = await serve(limits=Limits(sockets_per_player=3))
    daily, own = await open_daily(app, ANN), await practice_rules.begin(app, ANN)
    await solve_boards(app)
    frames, coached = [], []

    async def ask(view, question):
        path = f"games/{view.record.id}/{question}"
        coached.append(await site.call(site.home_token(ANN), "GET", path))

    for view in daily, own:
        wire = await site.connect(site.token(ANN, view))
        frames.append(wire.first)
        await ask(view, "hint")
        await ask(view, "review")
        for move in ([1, 1, 10, 17], [0, 0, 0, 0], *play_greedy(view.game.board).moves[:9]):
            frames.append(await wire.do("move", revision_in(frames), move=move))
        frames.append(await wire.do("move", 0, move=[1, 1, 1, 2]))
        for change in "undo", "finish":
            frames.append(await wire.do(change, revision_in(frames)))
        frames.append(await wire.do("move", revision_in(frames), move=[1, 1, 1, 2]))
        await ask(view, "review")

    lobby = await race_rules.open_lobby(app, ANN, 1, 2)
    in_lobby = site.race_token(ANN, lobby)
    waiting, one_too_many = await site.connect(in_lobby), await site.connect(in_lobby)
    frames += [waiting.first, one_too_many.first, (await site.connect("1")).first]
    clock.advance(days=30)
    frames.append((await site.connect(in_lobby)).first)

    assert {frame["type"] for frame in frames} == {"state", "refusal"}
    statuses, answers = zip(*coached, strict=True)
    assert statuses == (409, 409, 409, 200, 409, 200)
    assert_translated_plain_text(texts_in([*frames, *answers]))


def revision_in(frames):
    return next(frame["game"]["revision"] for frame in reversed(frames) if "game" in frame)


async def test_the_scripts_add_no_english_of_their_own(browser, site, app):
    tab = await browser.open(site.url(ANN, await practice_rules.begin(app, ANN)))
    await tab.drag(*(await tab.greedy_moves())[:2])
    texts = []
    steps = {
        ".hud .account": ".toggle",
        "dialog .icon-only": "#board",
        "#finish": "#agree",
        "#agree": "#result",
        "#open-review": ".coach-card",
        "#watch": "#caption",
        ".hud > a": "#result",
    }
    screens = {"": ".today", "leaderboard": "#leaders", "games": ".rows", "help": ".lesson"}

    async def read(shown):
        await tab.sees(shown)
        await tab.page.locator("details").evaluate_all("all => all.map(each => each.open = true)")
        texts.extend((await tab.page.inner_text("body")).splitlines())
        labelled = tab.page.locator("[aria-label]")
        texts.extend(await labelled.evaluate_all("all => all.map(each => each.ariaLabel)"))
        texts.append(await tab.page.title())

    for control, shown in steps.items():
        await tab.page.click(control)
        await read(shown)
    for path, shown in screens.items():
        await tab.page.goto(f"{site.address}#/{path}")
        await read(shown)
    await tab.page.click("nav a")
    await tab.page.click("#new-race")
    await read("#lobby")
    # The browser writes times itself, and knows no pseudo-language.
    assert_translated_plain_text([re.sub(r"\w+ \d+:\d\d\s[AP]M", "", text) for text in texts])
