"""A board's stars, and why it has them."""

from engine import Rating
from engine.difficulty import MOST_STARS


def star_row(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)


def rating_lines(rating: Rating) -> list[str]:
    if rating.stars is None or rating.share_easier is None:
        grade = [
            "No stars: this board is partly played, and stars grade the sum of all 170 apples.",
            f"Sum of the {sum(rating.digit_counts)} apples left: {rating.total}",
        ]
    else:
        grade = [
            f"Difficulty: {star_row(rating.stars)}",
            f"Sum: {rating.total}. Higher is harder; {_share(rating.share_easier)} are easier.",
        ]
    counts = " · ".join(f"{digit}s {n}" for digit, n in enumerate(rating.digit_counts, 1))
    return [
        *grade,
        f"Digits: {counts}",
        f"Greedy score: {rating.greedy} (a player who takes the biggest digit and never plans)",
    ]


def _share(share: float) -> str:
    if share < 0.01:
        return "under 1% of boards"
    return "over 99% of boards" if share > 0.99 else f"{share:.0%} of boards"
