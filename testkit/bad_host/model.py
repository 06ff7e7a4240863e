"""A plain model of what the players are owed, built from what they did and what the host did.

It imports none of the bot's rules. Each `wrong_*` method compares it with what the bot shows or
has stored, and returns the differences.
"""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from statistics import fmean
from typing import NamedTuple

from engine import Board, Game
from testkit.kills import explains
from testkit.standin.replies import Reply

DAY = timedelta(days=1)
ENOUGH_OF_A_DAY = timedelta(hours=6)
LOST_BY_A_RESTORE = timedelta(hours=1)
RECENT_GAMES = 10


class Key(NamedTuple):
    player: str
    kind: str
    number: int


class Request(NamedTuple):
    moves: tuple
    reply: Reply
    at: datetime

    @property
    def answer(self):
        """None if the bot never answered."""
        return self.reply.message and self.reply.message.text


@dataclass
class Played:
    board: Board
    began: datetime
    requests: list[Request] = field(default_factory=list)
    # Whether an outage came while its clock ran.
    cut_short: bool = False


@dataclass
class Model:
    first_date: date
    uptime: dict[date, timedelta]
    games: dict[Key, Played] = field(default_factory=dict)
    # From the backup's date on, the bot cannot know whose games a restore has lost.
    restored: set[date] = field(default_factory=set)

    def roll_back(self, stored, backup_date, destroyed_at):
        """Forget the requests of the last hour that a restore lost. Returns the moves in them."""
        lost, safe_until = 0, destroyed_at - LOST_BY_A_RESTORE
        for key, game in list(self.games.items()):
            requests = game.requests
            while requests and requests[-1].at > safe_until:
                if explains(requests, stored.get(key, ())):
                    break
                lost += len(requests.pop().moves)
            if key not in stored and game.began > safe_until:
                del self.games[key]
        days = (destroyed_at.date() - backup_date).days + 1
        self.restored.update(backup_date + number * DAY for number in range(days))
        return lost

    def wrong_records(self, stored, stats, today):
        """`stored` holds each game's exported moves, and `stats` each player's `/stats`."""
        if wrong := self._wrong_moves(stored):
            return wrong
        scores = self._scores(stored)
        return self._wrong_streaks(scores, stats, today) + self._wrong_losses(scores, stats)

    def wrong_messages(self, stored, channel, today):
        """`channel` holds the text of each message, as it is at the end."""
        scores = self._scores(stored)
        posts = [text for text in channel if "Daily #" in text.partition("\n")[0]]
        return self._wrong_posts(scores, posts, today) + self._wrong_races(scores, channel)

    @staticmethod
    def wrong_return(new_messages):
        return [f"return: one absence brought {new_messages}"] if len(new_messages) > 1 else []

    def figures(self):
        figures = Counter()
        for key, game in self.games.items():
            figures[f"games: {key.kind}"] += 1
            figures["games cut short"] += game.cut_short
            for request in game.requests:
                name = "moves acknowledged" if request.answer else "moves unanswered"
                figures[name] += len(request.moves)
        return figures

    def _wrong_moves(self, stored):
        refused = [
            f"moves: {key} was told {request.answer!r}"
            for key, game in self.games.items()
            for request in game.requests
            if request.answer and (not request.answer.startswith("🍎") or "❌" in request.answer)
        ]
        return refused + [
            f"moves: {key} holds {stored.get(key)}, after {self.games.get(key)}"
            for key in self.games.keys() | stored.keys()
            if key not in self.games or not explains(self.games[key].requests, stored.get(key, ()))
        ]

    def _streak(self, player, scores, today):
        played = {
            self.games[key].began.date()
            for key, score in scores.items()
            if key.player == player and (key.kind == "sprint" or (key.kind == "daily" and score))
        }
        length, day = 0, today
        while day >= self.first_date:
            excused = day == today or self.uptime[day] < ENOUGH_OF_A_DAY or day in self.restored
            if day not in played and not excused:
                break
            length += day in played
            day -= DAY
        return length

    def _wrong_streaks(self, scores, stats, today):
        return [
            f"streaks: {player} is shown {shown}, and is owed {owed}"
            for player, text in stats.items()
            if (shown := _figures(r"Current streak \*\*(\d+)", text) or (0,))
            != (owed := (self._streak(player, scores, today),))
        ]

    def _wrong_losses(self, scores, stats):
        """A game that an outage cut short is in no record of races, and lowers no mean."""
        whole = {key: score for key, score in scores.items() if not self.games[key].cut_short}
        best = Counter()
        for key, score in whole.items():
            best[key.kind, key.number] = max(score, best[key.kind, key.number])
        wrong = []
        for player, text in stats.items():
            timed = [key for key in whole if key.player == player and key.kind != "daily"]
            wins = [whole[key] == best["race", key.number] for key in timed if key.kind == "race"]
            recent = [whole[key] for key in timed][-RECENT_GAMES:]
            owed = (sum(wins), len(wins)) if wins else ()
            if (shown := _figures(r"Won \*\*(\d+)\*\* of (\d+)", text)) != owed:
                wrong.append(f"losses: {player} is shown {shown} as wins and races, not {owed}")
            owed = (round(fmean(recent), 1),) if recent else ()
            if (shown := _figures(r"recent mean \*\*([\d.]+)", text)) != owed:
                wrong.append(f"losses: {player} is shown a mean of {shown}, not {owed}")
        return wrong

    def _wrong_posts(self, scores, posts, today):
        numbers = Counter(int(re.search(r"Daily #(\d+)", text)[1]) for text in posts)
        wrong = [f"posts: #{each} went out {n} times" for each, n in numbers.items() if n > 1]
        closed = [text for text in posts if written(today) not in text.partition("\n")[0]]
        wrong += [f"posts: left open: {text!r}" for text in closed if "Closes" in text]
        days = defaultdict(dict)
        for key, score in scores.items():
            if key.kind == "daily" and score:
                days[self.games[key].began.date()][key.player] = score
        days.pop(today, None)
        for day, table in days.items():
            top = max(table.values())
            shown = [winner for text in closed if (winner := _final_winner(text, day))]
            if len(shown) != 1 or shown[0][1] != top or table.get(shown[0][0]) != top:
                wrong.append(f"posts: {day} ended {table}, and its final posts name {shown}")
        weeks = {day.isocalendar().week for day in days} - {today.isocalendar().week}
        if (named := sum(text.count("Champion of the week") for text in posts)) != len(weeks):
            wrong.append(f"posts: {len(weeks)} weeks ended, and {named} had champions")
        return wrong

    def _wrong_races(self, scores, channel):
        """Each has one message, with its results. One that was cut short has no winner."""
        tables, void = defaultdict(dict), set()
        for key, score in scores.items():
            if key.kind == "race":
                tables[key.number][key.player] = score
                if self.games[key].cut_short:
                    void.add(key.number)
        wrong = []
        for number, table in tables.items():
            best_first = sorted(table.values(), reverse=True)
            owed = {
                ("-" if number in void else str(1 + best_first.index(score)), str(score), player)
                for player, score in table.items()
            }
            texts = [text for text in channel if re.search(rf"Race #{number}\b", text)]
            shown = [set(re.findall(r"`#(\S+)` \*\*(\d+)\*\* (\w+)", text)) for text in texts]
            if shown != [owed] or "Ends <t:" in texts[0]:
                wrong.append(f"races: #{number} ended {table}, and its messages are {texts}")
        return wrong

    def _scores(self, stored):
        """Replayed here, oldest game first. `_wrong_moves` vouches for the stored moves."""
        return {
            key: Game.replay(game.board, stored.get(key, ())).score
            for key, game in self.games.items()
        }


def _final_winner(text, day):
    """The day's own post has its final scores. If it had none, a later post has them."""
    is_own = written(day) in text.partition("\n")[0]
    heading = "Final scores" if is_own else written(day)
    found = re.search(rf"\*\*{heading}\*\*\n🍎 Daily: (\w+) \*\*(\d+)", text)
    return found and (found[1], int(found[2]))


def written(day):
    return f"{day:%a} {day.day} {day:%b %Y}"


def _figures(pattern, text):
    found = re.search(pattern, text)
    return tuple(map(float, found.groups())) if found else ()
