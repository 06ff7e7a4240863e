"""Par, and scores as a share of it."""

PENDING = "par pending"


def of_board(par: int | None) -> str:
    return PENDING if par is None else f"par {par}"


def share(score: int, par: int | None) -> str | None:
    """Rounded down, so that 100% means par itself."""
    if not par:
        return None
    return "🌟 beat par" if score > par else f"{100 * score // par}% of par"


def verdict(score: int, par: int | None) -> str | None:
    if par and score > par:
        return f"🌟 **You beat par by {score - par}!** The solver found only {par}."
    return "🌟 **You made par!**" if par and score == par else share(score, par)


def explained(par: int | None) -> str:
    return "Par: pending" if par is None else f"Par: {par} (the best that the solver found)"
