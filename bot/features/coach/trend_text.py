"""What a player's recent games say that they should work on."""

from bot.core.text import labels
from bot.features.coach.lesson_text import WHAT_TO_LOOK_FOR
from bot.features.coach.rules import Trends
from bot.i18n import Markup, _, formats, lazy, markup, ngettext
from engine.coach.habits import LEAST_GAMES, Habit

_HABITS = {
    Habit.SPENDS_ONES: lazy(
        "Give 1s to 9s. You spend a 1 in a bigger move while a 9 could take it, which costs you "
        "about <b>{apples}</b> apples a game."
    ),
    Habit.BREAKS_PAIRS: lazy(
        "Take the pair. You clear three apples or more when one of them had a partner in reach, "
        "which costs you about <b>{apples}</b> apples a game."
    ),
    Habit.STOPS_EARLY: lazy(
        "Look again before you finish. You leave moves on the board, which costs you about "
        "<b>{apples}</b> apples a game."
    ),
}


def trends(found: Trends) -> list[Markup]:
    """A heading, the player's pace, and something to work on or the reason that there is none."""
    lines = _advice(found)
    if found.pace is not None:
        pace = ngettext(
            "Against the clock you clear <b>{count}</b> apple a minute.",
            "Against the clock you clear <b>{count}</b> apples a minute.",
            round(found.pace),
        )
        lines.insert(0, pace)
    elif found.games < LEAST_GAMES:
        return lines
    heading = ngettext(
        "<b>From your last {count} game</b>", "<b>From your last {count} games</b>", found.games
    )
    return [heading, *lines]


def _advice(found: Trends) -> list[Markup]:
    if found.games < LEAST_GAMES:
        waiting = ngettext(
            "The coach's advice needs {count} more game. A ranked game counts once it has closed.",
            "The coach's advice needs {count} more games. A ranked game counts once it has closed.",
            LEAST_GAMES - found.games,
        )
        return [waiting]
    lines = []
    if 2 * found.out_of_time >= found.games:
        lines.append(
            _(
                "Work on speed. Time ran out with moves on the board in {some} of these games.",
                some=found.out_of_time,
            )
        )
    elif 2 * found.given_up >= found.games:
        lines.append(
            _(
                "Play on to the end. You left {some} of these games with many moves on the board.",
                some=found.given_up,
            )
        )
    lines += [
        _HABITS[cost.habit].fill(apples=formats.number(cost.apples, decimals=1))
        for cost in found.habits
    ]
    single_choices = _(
        "No habit costs you an apple a game, so work on single choices, which <b>{button}</b> "
        "finds.",
        button=labels.REVIEW,
    )
    return lines or [markup.spaced(single_choices, WHAT_TO_LOOK_FOR.fill())]
