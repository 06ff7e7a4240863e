"""A review as a few cards, which Discord, the terminal and the page each show in turn."""

import math
from dataclasses import dataclass, replace

from bot.features.coach import lesson_text
from bot.features.coach.rules import Report
from bot.i18n import Markup, _, formats, lazy, markup, ngettext, plain_text
from bot.play.boards import text as board_text
from bot.play.boards.text import move_name
from bot.play.games.model import GameRecord
from bot.render.marks import Mark, Spot, surroundings, window_around
from engine import Board, Game, legal_moves
from engine.coach.advice import Lesson
from engine.coach.pace import GameClock
from engine.coach.timing import Pause, Timing, easiest_first
from engine.notation import cell_name, column_letter

TRY_IT = lazy("Try it from here")
SEE_ANSWER = lazy("See the answer")
# Translators: a legend. These apples are likely to stay on the board to the end.
STRANDED = lazy("Likely to be stranded")
NEXT_MOVE = lazy("Playable next")

_MOVES_NAMED = 3
# With fewer moves of the player's own, finding no mistake means nothing.
_FEW_MOVES = 10
# Fewer apples than this, left on the board or lost in pauses, are not worth naming.
_FEW_APPLES = 2


@dataclass(frozen=True, slots=True)
class Card:
    """`lesson` is set if the player can try its position again."""

    title: Markup
    text: Markup
    spots: tuple[Spot, ...] = ()
    lesson: Lesson | None = None


def cards(report: Report) -> list[Card]:
    """At least one. What was left unplayed comes first only if it outweighs the lessons."""
    game, coaching = report.game, report.coaching
    positions = [position.board for position in game.history()]
    total = len(coaching.lessons)
    found = [
        _mistake(positions[lesson.number - 1], lesson, place, total, report.clock)
        for place, lesson in enumerate(coaching.lessons, 1)
    ]
    is_short = len(game.moves) - report.record.moves_taken_over < _FEW_MOVES
    left_much = coaching.unplayed >= _FEW_APPLES
    if not found:
        found.append(_little_to_review() if is_short else _no_mistake(report.clock, left_much))
    if good := coaching.good_move:
        found.append(_good_move(positions[good.number - 1], good))

    ending = [_time(positions, report, report.timing)] if report.timing else []
    if left_much and not ending:
        ending = [_unplayed(report)]
    # A game that was given up at once has all its apples left, and that is no news.
    given_up = is_short and not (report.timing and report.clock and report.clock.ran_out)
    gained = sum(lesson.gain for lesson in coaching.lessons)
    leads = left_much and not given_up and coaching.unplayed > gained
    return [*ending, *found] if leads else [*found, *ending]


def as_question(card: Card, lesson: Lesson) -> Card:
    """A lesson's card without its answer, so that there is something to find."""
    words = _("You played {move}. Can you find a better move?", move=move_name(lesson.worse))
    return replace(card, text=words, spots=(replace(card.spots[0], stranded=()),))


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


def _mistake(board: Board, lesson: Lesson, place: int, total: int, clock: GameClock | None) -> Card:
    title = _(
        "Lesson {place} of {total}: move {number}", place=place, total=total, number=lesson.number
    )
    spots = _compared(board, lesson, worse=_("You played"), better=_("Better"))
    in_time = clock and ngettext(
        "The gain is what fits in the {count} second that you had left, at your pace.",
        "The gain is what fits in the {count} seconds that you had left, at your pace.",
        max(math.ceil(clock.left_after(lesson.number)), 1),
    )
    return Card(title, markup.lines(lesson_text.mistake(board, lesson), in_time), spots, lesson)


def _little_to_review() -> Card:
    words = _("This game has too few moves to judge. Play a board further, and review that.")
    return Card(_("Little to review"), words)


def _no_mistake(clock: GameClock | None, left_much: bool) -> Card:
    if clock and clock.ran_out and left_much:
        words = _("At your pace, no other move clearly gains two apples. Speed matters more.")
    else:
        words = markup.lines(lesson_text.NO_MISTAKE.fill(), lesson_text.WHAT_TO_LOOK_FOR.fill())
    return Card(_("No clear mistake") if left_much else _("Well played"), words)


def _unplayed(report: Report) -> Card:
    board = report.game.board
    move = easiest_first(board, report.game.moves)[0]
    spot = Spot(_("Left at the end"), board, window_around(move), ((Mark.BETTER, move),))
    example = _("One move that was left is {move}.", move=move_name(move))
    return Card(_("Left on the board"), markup.lines(*_cost_of_ending(report), example), (spot,))


def _cost_of_ending(report: Report) -> list[Markup]:
    unplayed, paused = report.coaching.unplayed, report.coaching.lost_in_pauses
    if unplayed < _FEW_APPLES:
        return []
    if not (report.clock and report.clock.ran_out):
        stopped = ngettext(
            "You stopped with about <b>{count}</b> apple still to be cleared.",
            "You stopped with about <b>{count}</b> apples still to be cleared.",
            round(unplayed),
        )
        return [stopped]
    cost = ngettext(
        "The clock cost you about <b>{count}</b> apple, which more time would have cleared.",
        "The clock cost you about <b>{count}</b> apples, which more time would have cleared.",
        round(unplayed),
    )
    if paused < _FEW_APPLES or not report.timing:
        return [cost]
    pauses = _("Your long pauses account for about <b>{apples}</b> of them.", apples=round(paused))
    return [markup.spaced(cost, pauses)]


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


def _time(positions: list[Board], report: Report, timing: Timing) -> Card:
    first, second = timing.halves
    lines = [
        *_cost_of_ending(report),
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
