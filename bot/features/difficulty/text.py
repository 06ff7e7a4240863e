"""What `/rate` says about a board."""

from collections.abc import Sequence

from bot.i18n import Markup, _, formats, lazy, markup, ngettext
from bot.play.boards import text as board_text
from engine import Rating
from engine.board import TARGET

GIVEN_BOARD = lazy("<b>Your board</b>")
SCREENSHOT = lazy("<b>Your screenshot</b>, as I read it below")
WHAT_WAS_READ = lazy("What I read")


def seed_heading(seed: str) -> Markup:
    return _("<b>Seed</b> {seed}", seed=markup.literal(seed))


def explained(rating: Rating) -> Markup:
    counts = (
        # Translators: how many apples show that digit.
        _("{digit}s {count}", digit=digit, count=count)
        for digit, count in enumerate(rating.digit_counts, 1)
    )
    return markup.lines(
        *_stars_explained(rating),
        _("Digits: {counts}", counts=markup.dotted(*counts)),
        _(
            "Greedy score: {score} (a player who takes the biggest digit and never plans)",
            score=rating.greedy,
        ),
        _typical_explained(rating),
        _plays_like_explained(rating),
        _sum_warning(rating),
    )


def several(ratings: Sequence[Rating], given: int) -> Markup:
    rest = ngettext(
        "That is the first {count}; <code>applegame rate</code> rates a whole file.",
        "Those are the first {count}; <code>applegame rate</code> rates a whole file.",
        len(ratings),
    )
    return markup.lines(
        ngettext("<b>{count} board</b>", "<b>{count} boards</b>", given),
        *(_row(number, rating) for number, rating in enumerate(ratings, 1)),
        _("Greedy is the score of a player who never plans. Typical is from simulated games."),
        rest if given > len(ratings) else None,
    )


def _row(number: int, rating: Rating) -> Markup:
    stars = _("partly played") if rating.stars is None else board_text.grade(rating.stars)
    like = rating.plays_like
    return markup.dotted(
        markup.spaced(markup.code(f"#{number}"), stars),
        _("sum {sum} ⚠️ not a multiple of 10", sum=rating.total)
        if rating.total % TARGET
        else _("sum {sum}", sum=rating.total),
        _("greedy {score}", score=rating.greedy),
        _("typical {score}", score=rating.typical) if rating.typical else None,
        None if like is None else _("plays like {stars}", stars=board_text.star_row(like)),
    )


def _stars_explained(rating: Rating) -> tuple[Markup, Markup]:
    total, easier = rating.total, rating.share_easier
    if rating.stars is None or easier is None:
        return (
            _("No stars: this board is partly played, and stars grade the sum of all 170 apples."),
            ngettext(
                "Sum of the {count} apple left: {sum}",
                "Sum of the {count} apples left: {sum}",
                sum(rating.digit_counts),
                sum=total,
            ),
        )
    if easier < 0.01:
        line = _("Sum: {sum}. Higher is harder; fewer than 1 board in 100 is easier.", sum=total)
    elif easier > 0.99:
        line = _("Sum: {sum}. Higher is harder; over 99 boards in 100 are easier.", sum=total)
    else:
        line = _(
            "Sum: {sum}. Higher is harder; {percent} of boards are easier.",
            sum=total,
            percent=formats.percent(round(100 * easier)),
        )
    return _("Difficulty: {grade}", grade=board_text.grade(rating.stars)), line


def _typical_explained(rating: Rating) -> Markup | None:
    if rating.typical is None:
        return None
    return _(
        "Typical score: {score} (from simulated games, not people's scores)", score=rating.typical
    )


def _plays_like_explained(rating: Rating) -> Markup | None:
    if rating.plays_like is None:
        return None
    return _(
        "Plays like: {grade} (stars go by the sum alone, but its typical score suits this grade)",
        grade=board_text.grade(rating.plays_like),
    )


def _sum_warning(rating: Rating) -> Markup | None:
    """Every move takes 10, so this holds for partly played boards too."""
    if rating.total % TARGET == 0:
        return None
    return _(
        "Warning: the sum, {sum}, is not a multiple of 10 as every real board's is. "
        "A digit may be miscopied.",
        sum=rating.total,
    )
