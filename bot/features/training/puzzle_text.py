"""What a puzzle asks, and what its moves led to."""

from collections.abc import Iterator

from bot.features.coach import lesson_text
from bot.features.training.model import TEACHING, Answer, Posed, RatingChange, Standing, Verdict
from bot.i18n import Markup, _, lazy, markup, ngettext
from engine.coach.advice import Cause, Hint
from engine.moves import cleared
from engine.notation import move_name, working
from engine.puzzles.mistakes import Mistake

TRAINING = lazy("Training")
PUZZLES = lazy("Puzzles")
ABOUT = lazy("Reach the target in a few moves. They get harder as you improve.")

_TEACHING = (
    lazy("Drag a box around apples that add up to exactly 10, or tap two of its corners."),
    lazy("A box may cover gaps, so one move can open the way for another."),
    lazy("The order matters. A 9 has no partner but a 1, so do not spend that 1 on others."),
)
_IDEAS = {
    Cause.PARTNER: lazy("The idea: give an apple to the one that has no other partner."),
    Cause.KEEPS: lazy("The idea: keep an apple for a move that is not open yet."),
    Cause.OPENS: lazy("The idea: choose the move that clears the way for another."),
}


def title(posed: Posed) -> Markup:
    return ngettext("Clear {count} apple", "Clear {count} apples", posed.target)


def task(posed: Posed) -> Markup:
    if posed.puzzle.level == TEACHING:
        number = posed.puzzle.id
        step = _("Warm-up {number} of {count}.", number=number, count=len(_TEACHING))
        return markup.spaced(step, _TEACHING[number - 1])
    return markup.spaced(
        _("Look before you move: one wrong move loses the target."),
        _("Puzzle rating: {rating}.", rating=posed.standing.rating),
    )


def record(standing: Standing) -> Markup | None:
    if not standing.tried:
        return None
    return markup.spaced(
        _("Puzzle rating: {rating}.", rating=standing.rating),
        _(
            "Solved at the first attempt: {solved} of {tried}.",
            solved=standing.solved,
            tried=standing.tried,
        ),
    )


def outcome(verdict: Verdict, change: RatingChange | None) -> Markup:
    if verdict.mistake:
        return markup.spaced(_wrong(verdict.mistake, verdict.target), _moved(change))
    solved = _("Solved!") if verdict.is_solved else None
    return markup.spaced(solved, _IDEAS[verdict.idea] if verdict.idea else None, _moved(change))


def captions(answer: Answer, change: RatingChange | None) -> Iterator[Markup]:
    """One for each move, and one for the end."""
    board, trap = answer.board, answer.trap
    for number, move in enumerate(answer.line, 1):
        words = _(
            "Move {number} of {count}: {move} ({sum}).",
            number=number,
            count=len(answer.line),
            move=Markup(move_name(move)),
            sum=Markup(working(board, move).replace(" ", "")),
        )
        if trap and trap.board == board:
            words = markup.spaced(words, lesson_text.hint_reason(board, Hint(move, trap.why, True)))
        yield words
        board = cleared(board, move)
    idea = _IDEAS[trap.why.cause] if trap and trap.why else None
    yield markup.spaced(_("That reaches the target."), idea, _moved(change))


def _wrong(mistake: Mistake, target: int) -> Markup:
    loss = _(
        "That move strands the apples marked ×, so you could clear only {most} of {target}.",
        most=target - mistake.cost,
        target=target,
    )
    if (why := mistake.why) is None:
        return loss
    parts = lesson_text.apples_named(why)
    if why.cause is Cause.OPENS:
        reason = _("It leaves the {digit} at {cell} blocked by the {key} at {key_cell}.", **parts)
    else:
        reason = _("It spends the {key} at {key_cell}, which the {digit} at {cell} needs.", **parts)
    return markup.spaced(loss, reason)


def _moved(change: RatingChange | None) -> Markup | None:
    if change is None:
        return None
    return _("Puzzle rating: {before} → {after}.", before=change.before, after=change.after)
