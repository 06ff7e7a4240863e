"""The coach's lessons and hints. Each reason is a sentence made from the facts of the board."""

from collections.abc import Mapping

from bot.i18n import LazyText, Markup, _, formats, lazy, markup, ngettext
from engine import Board, Move
from engine.coach.advice import Apple, Cause, Explanation, Hint, Lesson
from engine.moves import cleared
from engine.notation import cell_name, move_name, move_numbers, working

NO_MISTAKE = lazy("No real mistake: none of your moves clearly cost two apples or more.")
WHAT_TO_LOOK_FOR = lazy(
    "When two moves want the same apple, take the one that clears the way for another."
)

_MISTAKES = {
    Cause.PARTNER: lazy(
        "Your move spent the {key} at {key_cell}, which the {digit} at {cell} needed."
    ),
    Cause.NEEDIER: lazy(
        "Your move gave the {key} at {key_cell} to the {other} at {other_cell}, but the {digit} at "
        "{cell} needed it more."
    ),
    Cause.KEEPS: lazy(
        "Your move spent the {key} at {key_cell}. The better one keeps it for the {digit} at "
        "{cell}, so you can play {next} next."
    ),
    Cause.OPENS: lazy(
        "Your move left the {digit} at {cell} blocked by the {key} at {key_cell}. The better one "
        "clears the way, so you can play {next} next."
    ),
}
_GOOD_MOVES = {
    Cause.PARTNER: lazy(
        "You gave the {key} at {key_cell} to the {digit} at {cell}, which needed it."
    ),
    Cause.NEEDIER: lazy(
        "You gave the {key} at {key_cell} to the {digit} at {cell}, which needed it more than the "
        "{other} at {other_cell} did."
    ),
    Cause.KEEPS: lazy(
        "You kept the {key} at {key_cell} for the {digit} at {cell}, which allowed {next} next."
    ),
    Cause.OPENS: lazy(
        "You cleared the {key} at {key_cell} out of the way of the {digit} at {cell}, which "
        "allowed {next} next."
    ),
}
_HINTS = {
    Cause.PARTNER: lazy(
        "The {digit} at {cell} needs the {key} at {key_cell}, which another move could spend."
    ),
    Cause.NEEDIER: lazy(
        "The {digit} at {cell} needs the {key} at {key_cell} more than the {other} at {other_cell} "
        "does."
    ),
    Cause.KEEPS: lazy(
        "It keeps the {key} at {key_cell} for the {digit} at {cell}, so you can play {next} next."
    ),
    Cause.OPENS: lazy(
        "It clears the {key} at {key_cell} out of the way of the {digit} at {cell}, so you can "
        "play {next} next."
    ),
}


def mistake(board: Board, lesson: Lesson) -> Markup:
    summary = ngettext(
        "You played {worse}. <b>{better}</b> was better, by about <b>{count}</b> apple for a "
        "typical simulated player.",
        "You played {worse}. <b>{better}</b> was better, by about <b>{count}</b> apples for a "
        "typical simulated player.",
        round(lesson.gain),
        worse=_spelt(board, lesson.worse),
        better=_spelt(board, lesson.better),
    )
    return markup.lines(summary, _reason(_MISTAKES, board, lesson.better, lesson.why))


def good_move(board: Board, lesson: Lesson) -> Markup:
    summary = ngettext(
        "You played <b>{better}</b>. It beats {worse} by about <b>{count}</b> apple for a typical "
        "simulated player.",
        "You played <b>{better}</b>. It beats {worse} by about <b>{count}</b> apples for a typical "
        "simulated player.",
        round(lesson.gain),
        worse=_spelt(board, lesson.worse),
        better=_spelt(board, lesson.better),
    )
    return markup.lines(summary, _reason(_GOOD_MOVES, board, lesson.better, lesson.why))


def hint(move: Move) -> Markup:
    command = markup.code(f"/move {move_numbers(move)}")
    return _("💡 Try <b>{move}</b>: {command}", move=Markup(move_name(move)), command=command)


def hint_reason(board: Board, hint: Hint) -> Markup:
    if hint.why:
        return _reason(_HINTS, board, hint.move, hint.why)
    if hint.has_rivals:
        return _(
            "Other moves want these apples too, but simulated players did best after this one."
        )
    return _("No other move on the board needs these apples, so it spoils none.")


def apples_named(why: Explanation) -> dict[str, object]:
    """The parts of any sentence that gives a reason."""
    key, needy = why.key, why.stranded[0]
    return {"key": key.digit, "key_cell": _cell(key), "digit": needy.digit, "cell": _cell(needy)}


def _reason(
    sentences: Mapping[Cause, LazyText], board: Board, better: Move, why: Explanation
) -> Markup:
    parts = apples_named(why)
    follow_up = why.follow_up and _spelt(cleared(board, better), why.follow_up)
    if why.cause in (Cause.KEEPS, Cause.OPENS):
        return sentences[why.cause].fill(**parts, next=follow_up)
    chances = None
    if why.contenders:
        needy, other = why.contenders
        parts |= {"other": other.apple.digit, "other_cell": _cell(other.apple)}
        chances = _(
            "Without it, {cell} stays to the end in {often} of simulated games, and {other_cell} "
            "in {seldom}.",
            often=formats.percent(round(100 * needy.chance_left)),
            seldom=formats.percent(round(100 * other.chance_left)),
            **parts,
        )
    also = follow_up and _(
        "After {move}, you can play {next} too.", move=Markup(move_name(better)), next=follow_up
    )
    return markup.spaced(sentences[why.cause].fill(**parts), chances, also)


def _cell(apple: Apple) -> Markup:
    return Markup(cell_name(apple.row, apple.column))


def _spelt(board: Board, move: Move) -> Markup:
    return Markup(f"{move_name(move)} ({working(board, move).replace(' ', '')})")
