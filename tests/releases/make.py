"""Adds a small database of this version, for every later release to open.

Run `python -m tests.releases.make` when a release has a new migration. Never remake an old one.
"""

import asyncio
import hashlib
import json
import tempfile
from pathlib import Path

from bot.core.app import NO_SERVER, open_app
from bot.core.database import backups
from bot.core.database.migrate import bundled_migrations
from bot.features import installed
from bot.features.leaderboards import rules as leaderboard_rules
from bot.features.matches import challenges
from bot.features.matches import rules as match_rules
from bot.features.moderation import rules as moderation_rules
from bot.features.posts import rules as post_rules
from bot.features.practice import rules as practice_rules
from bot.features.preferences import languages
from bot.features.preferences.rules import choose_display, display_of
from bot.features.privacy import rules as privacy_rules
from bot.features.races import rules as race_rules
from bot.features.reminders import rules as reminder_rules
from bot.features.setup import rules as setup_rules
from bot.features.sign_in.links import Target, TargetType
from bot.features.sign_in.rules import open_links
from bot.features.skills import rules as skill_rules
from bot.features.stats import rules as stats_rules
from bot.features.training import puzzles
from bot.play.contests import daily
from bot.play.contests.periods import Period
from bot.play.games.active_game import open_scheduled
from bot.play.games.moves import play_moves
from bot.play.kinds import Kind, Ladder
from testkit.support import SERVER, FakeClock, play_daily, play_some, player, settle, solve_boards

FOLDER = Path(__file__).parent
PLAYERS = [player(1, name="Ann"), player(2, name="_사과_"), player(3, name="Cat")]


def digests(scripts):
    return [hashlib.sha256(script.encode()).hexdigest() for script in scripts]


async def what_players_see(app):
    today = await daily.today(app, SERVER)
    seen = {"today": [today.number, today.deal.board.line, today.deal.best_known]}
    for period in (Period.DAY, Period.WEEK, Period.MONTH, Period.ALL):
        rows = await leaderboard_rules.everyone(app, period, today)
        seen[period.name] = [[rank, s.name, s.apples, s.days, s.wins] for rank, s in rows]
    for who in PLAYERS:
        stats = await stats_rules.stats(app, SERVER, who.user_id, who.user_id)
        games = (await privacy_rules.export(app, who.user_id))["games"]
        kept = ("kind", "board", "score", "finished", "struck", "unplayed_text", "moves")
        seen[who.name] = [*stats.streak[:2], [[game[name] for name in kept] for game in games]]
    server = (await setup_rules.current(app, SERVER)).server
    seen["setup"] = [server.zone, server.channel_id, server.post_minute, server.role_id]
    seen["portrait"] = (await display_of(app, PLAYERS[0])).portrait
    seen["reminder"] = (await reminder_rules.current(app, PLAYERS[0]))[0].minute
    seen["reminder zone"] = (await reminder_rules.current(app, PLAYERS[0]))[1]
    seen["language"] = languages.server_language(app, SERVER).code
    seen["skills"] = len((await skill_rules.table(app, PLAYERS[0], Ladder.DAILY)).rows)
    seen["puzzle rating"] = round((await puzzles.standing(app, PLAYERS[0])).rating)
    return json.loads(json.dumps(seen))


async def use_everything(app, clock):
    ann, bob, cat = PLAYERS
    await setup_rules.change(app, SERVER, channel_id=10, zone="seoul", time="8:30", role_id=11)
    await choose_display(app, ann, None, True)
    await reminder_rules.opt_in(app, ann, "20:00", "tokyo")
    await languages.choose_for_server(app, SERVER, "ko")
    await languages.choose_for_player(app, bob, "ja")
    for moves in (None, 20, 5):
        clock.advance(days=1)
        await post_rules.record_sent(app, (await post_rules.claim(app, SERVER)).daily)
        for who in (ann, bob):
            await play_daily(app, who, moves)
            await play_some(app, who, await open_scheduled(app, who, Kind.SPRINT, start=True), 9)
        clock.advance(minutes=3)
        struck = await play_daily(app, cat, 3)
    await moderation_rules.set_struck(app, SERVER, struck.record.id, True)
    await play_daily(app, player(4), 1)
    await privacy_rules.erase(app, 4)
    await settle(app)

    race = await race_rules.open_lobby(app, ann, 10, 2)
    await race_rules.start(app, ann, race.id)
    clock.advance(seconds=20)
    await play_some(app, bob, await race_rules.open_game(app, bob, race.id), 4)
    alone = player(1, NO_SERVER, "Ann")
    await practice_rules.begin(app, alone, seed="apple")
    await play_moves(app, alone, "b1c1 a1a2")
    made = await challenges.make(app, ann, bob, 10)
    for who, moves in (ann, 3), (bob, 6):
        view = await match_rules.start(app, who, made.challenge.contest_id)
        await play_some(app, who, view, moves)
    await puzzles.reveal(app, ann, (await puzzles.pose(app, ann)).puzzle.id)
    await solve_boards(app)
    return (await open_links(app, "")).token(bob, Target(TargetType.RACE, race.id))


async def make():
    scripts, clock = bundled_migrations(), FakeClock()
    target = FOLDER / f"version-{len(scripts)}.sqlite"
    assert not target.exists(), f"{target.name} is already kept"
    with tempfile.TemporaryDirectory() as folder:
        async with open_app(Path(folder) / "new.db", clock) as app:
            link = await use_everything(app, clock)
            seen = await what_players_see(app)
        backups.copy(Path(folder) / "new.db", target)
    notes = {"now": clock().isoformat(), "migrations": digests(scripts), "link": link, "seen": seen}
    target.with_suffix(".json").write_text(json.dumps(notes) + "\n")


if __name__ == "__main__":
    installed.install()
    asyncio.run(make())
