"""Simulated players who do and do not change, and what the progress verdict tells them."""

import random
from typing import NamedTuple

from engine.progress import Played, judge

_NOISE = 8
_TYPICAL_SPREAD = 15


class Habits(NamedTuple):
    games_a_day: int
    attendance: float = 1
    # The standard deviation of a day's form, and how much of it lasts to the next day.
    form: float = 3
    carry_over: float = 0
    # The share of a board's ease that the player gets. The verdict assumes a half.
    share: float = 0.5
    # From this far through the period, they quit the games that start badly.
    quits_from: float = 1


HABITS = {
    "1 game a day": Habits(1),
    "5 games a day": Habits(5),
    "5 games, 3 days a week": Habits(5, attendance=3 / 7),
    "5 games, spells of form": Habits(5, form=4, carry_over=0.5),
    "5 games, all of a board's ease": Habits(5, share=1),
    "5 games, quits bad starts": Habits(5, quits_from=0),
    "5 games, begins to quit them": Habits(5, quits_from=0.5),
}


def simulate(chance: random.Random, habits: Habits, days: int, gain: float) -> list[Played]:
    """A player who starts at 102 and gains evenly."""
    games, form = [], chance.gauss(0, habits.form)
    fresh_form = habits.form * (1 - habits.carry_over**2) ** 0.5
    for day in range(days):
        form = form * habits.carry_over + chance.gauss(0, fresh_form)
        if chance.random() >= habits.attendance:
            continue
        for _ in range(habits.games_a_day):
            ease, luck = chance.gauss(0, _TYPICAL_SPREAD), chance.gauss(0, _NOISE)
            score = 102 + gain * day / (days - 1) + form + ease * habits.share + luck
            quits = day >= habits.quits_from * days and luck + chance.gauss(0, _NOISE) < -_NOISE
            games.append(
                Played(day, round(score / 3 if quits else score), round(109 + ease), quits)
            )
    return games


def claims(habits: Habits, days: int, gain: float, players: int) -> float:
    """The share told of any change if there is none, or else of one in the right direction."""
    chance = random.Random(0)
    changes = [judge(simulate(chance, habits, days, gain)).change for _ in range(players)]
    return sum(change * gain > 0 if gain else change != 0 for change in changes) / players


def ever_claims(habits: Habits, days: int, players: int) -> float:
    """The share of unchanging players who are told of a change at least once, looking weekly."""
    chance, told = random.Random(0), 0
    for _ in range(players):
        games = simulate(chance, habits, days, 0)
        looks = ([game for game in games if game.day < end] for end in range(7, days + 1, 7))
        told += any(judge(seen).change for seen in looks)
    return told / players
