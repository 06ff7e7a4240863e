"""A review as a few cards, which Discord, the terminal and the page each show in turn."""

from dataclasses import dataclass

from bot.features.coach import lesson_text
from bot.features.coach.rules import Trends
from bot.i18n import Markup, _, formats, lazy, markup, ngettext, plain_text
from bot.play.boards import text as board_text
from bot.play.boards.text import move_name
from bot.play.games.model import GameRecord
from bot.play.games.views import GameView
from bot.render.marks import Mark, Spot, surroundings, window_around
from engine import Board, Game, legal_moves
from engine.coach.advice import Coaching, Lesson
from engine.coach.habits import Habit
from engine.coach.timing import Pause, Timing
from engine.notation import cell_name, column_letter

TRY_IT = lazy("Try it from here")
# Translators: a legend. These apples are likely to stay on the board to the end.
STRANDED = lazy("Likely to be stranded")
NEXT_MOVE = lazy("Playable next")

_MOVES_NAMED = 3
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


@dataclass(frozen=True, slots=True)
class Card:
    """`lesson` is set if the player can try its position again."""

    title: Markup
    text: Markup
    spots: tuple[Spot, ...] = ()
    lesson: Lesson | None = None


def cards(game: Game, coaching: Coaching, timing: Timing | None) -> list[Card]:
    """At least one: the lessons, then a good move, then where the time went."""
    positions = [position.board for position in game.history()]
    total = len(coaching.lessons)
    found = [
        _mistake(positions[lesson.number - 1], lesson, place, total)
        for place, lesson in enumerate(coaching.lessons, 1)
    ] or [Card(_("Well played"), lesson_text.NO_MISTAKE.fill())]
    if good := coaching.good_move:
        found.append(_good_move(positions[good.number - 1], good))
    if timing:
        found.append(_time(positions, timing))
    return found


def scored(record: GameRecord, game: Game) -> Markup:
    moves_left = len(legal_moves(game.board))
    if not moves_left:
        return _("You scored <b>{score}</b>.", score=game.score)
    if record.clock_began_at and not record.finished:
        return ngettext(
            "You scored <b>{score}</b>. Time ran out with {count} move on the board.",
            "You scored <b>{score}</b>. Time ran out with {count} moves on the board.",
            moves_left,
            score=game.score,
        )
    return ngettext(
        "You scored <b>{score}</b>, with {count} move still on the board.",
        "You scored <b>{score}</b>, with {count} moves still on the board.",
        moves_left,
        score=game.score,
    )


def trying_again(lesson: Lesson) -> Markup:
    return _(
        "This is the board before move {number}. You played {worse}: try <b>{better}</b>, and play "
        "on to compare the two endings.",
        number=lesson.number,
        worse=move_name(lesson.worse),
        better=move_name(lesson.better),
    )


def endings(view: GameView) -> Markup | None:
    """A second try, once it is over, beside the game that it came from."""
    if not (view.record.retry and view.is_over):
        return None
    first, now = view.record.retry.score, view.record.score
    if now == first:
        return _("This try ended on <b>{now}</b>, just as your first game did.", now=now)
    if now > first:
        return ngettext(
            "This try ended on <b>{now}</b>: <b>{count}</b> apple more than your first game's "
            "{first}.",
            "This try ended on <b>{now}</b>: <b>{count}</b> apples more than your first game's "
            "{first}.",
            now - first,
            now=now,
            first=first,
        )
    fewer = ngettext(
        "This try ended on <b>{now}</b>: {count} apple fewer than your first game's {first}.",
        "This try ended on <b>{now}</b>: {count} apples fewer than your first game's {first}.",
        first - now,
        now=now,
        first=first,
    )
    comfort = _("A better move gains on average, not every time.") if view.game.is_over else None
    return markup.spaced(fewer, comfort)


def trends(found: Trends) -> list[Markup]:
    """A heading, the player's pace and their habits; or nothing, if there is neither."""
    lines = [
        _HABITS[cost.habit].fill(apples=formats.number(cost.apples, decimals=1))
        for cost in found.habits
    ]
    if found.pace is not None:
        pace = ngettext(
            "Against the clock you clear <b>{count}</b> apple a minute.",
            "Against the clock you clear <b>{count}</b> apples a minute.",
            round(found.pace),
        )
        lines.insert(0, pace)
    heading = ngettext(
        "<b>From your last {count} game</b>", "<b>From your last {count} games</b>", found.games
    )
    return [heading, *lines] if lines else []


def alt_text(spots: tuple[Spot, ...]) -> str:
    """The first spot's digits, as two could pass Discord's limit. The card's text has the moves."""
    with plain_text():
        facts: list[str] = []
        for index, spot in enumerate(spots):
            facts.append(spot.caption)
            if index == 0:
                facts += _rows(spot)
            if spot.stranded:
                cells = [cell_name(apple.row, apple.column) for apple in spot.stranded]
                facts.append(_("Likely to be stranded: {cells}", cells=formats.listed(cells)))
        return board_text.spoken(*facts)


def _rows(spot: Spot) -> list[str]:
    first, last = column_letter(spot.window.c1), column_letter(spot.window.c2)
    rows = zip(spot.rows, spot.board.cells[spot.window.area].tolist(), strict=True)
    return [
        _("Columns {first} to {last}, with 0 for a cleared cell", first=first, last=last),
        *(
            _("Row {number}: {digits}", number=number, digits=" ".join(map(str, digits)))
            for number, digits in rows
        ),
    ]


def _mistake(board: Board, lesson: Lesson, place: int, total: int) -> Card:
    title = _(
        "Lesson {place} of {total}: move {number}", place=place, total=total, number=lesson.number
    )
    spots = _compared(board, lesson, worse=_("You played"), better=_("Better"))
    return Card(title, lesson_text.mistake(board, lesson), spots, lesson)


def _good_move(board: Board, lesson: Lesson) -> Card:
    worse, better = _compared(board, lesson, worse=_("Worse"), better=_("You played"))
    title = _("Well spotted: move {number}", number=lesson.number)
    return Card(title, lesson_text.good_move(board, lesson), (better, worse))


def _compared(board: Board, lesson: Lesson, *, worse: str, better: str) -> tuple[Spot, Spot]:
    marks = [(Mark.BETTER, lesson.better)]
    if lesson.why.follow_up:
        marks.append((Mark.NEXT, lesson.why.follow_up))
    # Their neighbours show why one contender has fewer ways to go than the other.
    around = (surroundings(each.apple) for each in lesson.why.contenders or ())
    window = window_around(lesson.worse, *(move for _mark, move in marks), *around)
    return (
        Spot(worse, board, window, ((Mark.WORSE, lesson.worse),), lesson.why.stranded),
        Spot(better, board, window, tuple(marks)),
    )


def _time(positions: list[Board], timing: Timing) -> Card:
    first, second = timing.halves
    lines = [
        _(
            "Apples cleared: <b>{first}</b> in the first half of your time, and <b>{second}</b> in "
            "the second.",
            first=first,
            second=second,
        ),
        markup.lines(*map(_pause, timing.pauses)) or _("You made no long pause."),
    ]
    shown = [
        (_("In your longest pause"), positions[pause.after], pause.in_view)
        for pause in timing.pauses[:1]
    ]
    if left := timing.moves_left:
        named = formats.listed([move_name(move) for move in left[:_MOVES_NAMED]])
        lines.append(
            ngettext(
                "{count} move was left at the end: {moves}.",
                "{count} moves were left at the end, starting with {moves}.",
                len(left),
                moves=named,
            )
        )
        # The longest pause is often the last, and its move need not be shown twice.
        others = [move for move in left if all(move != seen for *_rest, seen in shown)]
        shown += [(_("Left at the end"), positions[-1], move) for move in others[:1]]
    spots = tuple(
        Spot(caption, board, window_around(move), ((Mark.BETTER, move),))
        for caption, board, move in shown
    )
    return Card(_("Where the time went"), markup.lines(*lines), spots)


def _pause(pause: Pause) -> Markup:
    seconds, move = round(pause.seconds), move_name(pause.in_view)
    if pause.after == 0:
        return ngettext(
            "You took <b>{count}</b> second to begin, with {move} in view.",
            "You took <b>{count}</b> seconds to begin, with {move} in view.",
            seconds,
            move=move,
        )
    return ngettext(
        "After move {number} you paused for <b>{count}</b> second, with {move} in view.",
        "After move {number} you paused for <b>{count}</b> seconds, with {move} in view.",
        seconds,
        number=pause.after,
        move=move,
    )
