"""How a challenge stands, in words."""

from collections.abc import Iterator

from bot.core.text import labels, names
from bot.features.matches.challenge_states import Challenge
from bot.features.matches.model import CHALLENGE, CalledOff, Side
from bot.features.records.model import HeadToHead
from bot.i18n import Markup, _, formats, lazy, lazy_pgettext, markup, ngettext
from bot.play.boards import text as board_text

BUTTON = lazy_pgettext("button", "Challenge")
CANCEL = lazy("Cancel challenge")
DECLINE = lazy("Decline")
RESULT = lazy("Result")
OPEN = lazy("Open the challenge")
SWITCH = lazy("Challenges")
NEW = lazy("New challenge")
ALREADY_OPEN = lazy("That challenge is open already.")
POSTED = lazy("Your challenge is posted in Discord.")
ON_THE_PAGE = lazy(
    "Nobody has been notified, so tell them yourself. "
    "Your challenge is at the top of their home screen on the page."
)
TAKE_NONE = lazy("Take no challenges")
TAKE_AGAIN = lazy("Let others challenge me")
RULES = lazy("120 seconds and one attempt, on a board that stays hidden until you start.")
_CALLED_OFF = {
    CalledOff.CANCELLED: lazy("It was cancelled, and counts for nothing."),
    CalledOff.DECLINED: lazy("It was declined, which costs nothing."),
    CalledOff.LEFT: lazy("It was cancelled, because a player has left the server."),
    CalledOff.ERASED: lazy("It was cancelled, because a player has deleted their data."),
}
_FORMER_PLAYER = lazy("A former player")
SIDES_SHOWN = 8


def title(challenge: Challenge) -> Markup:
    return board_text.numbered(CHALLENGE, challenge.match.number)


def message(challenge: Challenge, *, mentions: bool = False) -> Markup:
    """The same for every reader, but for whose tally it has."""
    heading = markup.dotted(markup.bold(title(challenge)), board_text.grade(challenge.stars))
    # Between two players, the score to beat would only repeat it.
    is_only_score = (
        challenge.is_for_two
        and not challenge.is_over
        and [side.user_id for side in challenge.results] == [challenge.match.host_id]
        and len(challenge.sides) == 1
    )
    return markup.lines(
        f"⚔️ {heading}",
        who(challenge, mentions=mentions),
        None if is_only_score else _scores(challenge),
        outcome(challenge) or score_to_beat(challenge),
        *notes(challenge),
        None if challenge.is_over else markup.lines(RULES, closing(challenge)),
    )


def ending(challenge: Challenge) -> Markup:
    """The reply that tells the challenger."""
    host_id = challenge.match.host_id
    return markup.lines(
        markup.spaced(
            markup.member(host_id) if host_id else None,
            _("{title} is over.", title=title(challenge)),
            outcome(challenge),
        ),
        _scores(challenge),
        *notes(challenge),
    )


def who(challenge: Challenge, *, mentions: bool = False) -> Markup:
    host = _name(challenge, challenge.match.host_id)
    if not challenge.is_for_two:
        return _("{host} challenges everyone here.", host=host)
    rival_id = challenge.match.rival_id
    rival = markup.member(rival_id) if mentions and rival_id else _name(challenge, rival_id)
    return _("{host} challenges {rival}.", host=host, rival=rival)


def with_whom(challenge: Challenge, reader_id: int) -> Markup:
    """For one reader, and true of a challenge that is over."""
    match = challenge.match
    if challenge.is_for_two and reader_id not in (match.host_id, match.rival_id):
        return who(challenge)
    if reader_id != match.host_id:
        return _("Challenge from {name}", name=_name(challenge, match.host_id))
    if not challenge.is_for_two:
        return _("Challenge to everyone")
    return _("Challenge to {name}", name=_name(challenge, match.rival_id))


def score_to_beat(challenge: Challenge) -> Markup | None:
    if not challenge.results:
        return None
    return _("Score to beat: <b>{score}</b>", score=challenge.results[0].score)


def closing(challenge: Challenge) -> Markup:
    closes_at = challenge.match.closes_at
    return _("Closes {time} ({from_now})", time=closes_at, from_now=formats.from_now(closes_at))


def outcome(challenge: Challenge) -> Markup | None:
    if reason := challenge.match.called_off:
        return _CALLED_OFF[reason].fill()
    if not challenge.is_over:
        return None
    if len(challenge.winners) == 1:
        return _("🏆 <b>{name}</b> wins.", name=_name(challenge, challenge.winners[0].user_id))
    if challenge.has_result:
        return _("🤝 It is a draw.")
    if challenge.host is None or (challenge.is_for_two and challenge.rival is None):
        return _("It has no result, because a player has deleted their data.")
    if len(challenge.sides) > 1:
        return _("It has no result, because an admin has struck a score.")
    return _("It expired before two had played, which costs nothing.")


def summary(challenge: Challenge, reader_id: int) -> Markup:
    """One line in a list."""
    if challenge.is_being_played_by(reader_id):
        return _("Your clock is running.")
    if duel := challenge.duel_of(reader_id):
        return _duel(challenge, *duel)
    if ended := outcome(challenge):
        return ended
    if challenge.is_waiting_for(reader_id):
        return score_to_beat(challenge) or _("Nobody has played it yet")
    if opponent := challenge.opponent_of(reader_id):
        return _("Waiting for {name}.", name=_name(challenge, opponent.user_id))
    return _("It is still open to everyone here.")


def under_result(challenge: Challenge, reader_id: int) -> Markup:
    return markup.lines(summary(challenge, reader_id), *notes(challenge))


def notes(challenge: Challenge) -> Iterator[Markup]:
    """The tally, and why this challenge is not in it."""
    user_id, tally = challenge.tally_of, challenge.tally
    opponent = challenge.opponent_of(user_id) if user_id else None
    if opponent and tally and any(tally):
        score = _(
            "Head to head: {one} <b>{won}</b>–<b>{lost}</b> {other}",
            one=_name(challenge, user_id),
            other=_name(challenge, opponent.user_id),
            won=tally.won,
            lost=tally.lost,
        )
        draws = ngettext("{count} draw", "{count} draws", tally.drawn) if tally.drawn else None
        yield markup.dotted(score, draws)
    if duel := challenge.duel_of(user_id) if user_id else None:
        behind, ahead = sorted(duel, key=lambda side: side.score)
        if not challenge.match.is_fresh:
            yield _("The challenger chose this board after playing it, so it is in no tally.")
        elif behind.interrupted and behind.score < ahead.score:
            yield _("⚠️ The bot was out of reach during the losing game, so it is in no tally.")


def which_board(lent_score: int | None) -> Markup:
    if lent_score is None:
        return _(
            "You each get 120 seconds on the same new board, at any time in the next 48 hours."
        )
    return _(
        "They get 48 hours to beat your <b>{score}</b> on the board that you played. "
        "Its review waits until then.",
        score=lent_score,
    )


def how_to_start() -> Markup:
    """Whoever is challenged may never have seen the game."""
    return _(
        "Drag boxes around apples that add up to 10. "
        "The clock waits until you press <b>{start}</b> on the page.",
        start=labels.START,
    )


def side_note(side: Side) -> Markup | None:
    if not side.counts:
        return _("does not count")
    return None if side.has_ended else _("playing now")


def head_to_head(tally: HeadToHead) -> Markup | None:
    if not any(tally):
        return None
    return _(
        "You against them in challenges: {won} won, {drawn} drawn, {lost} lost", **tally._asdict()
    )


def setting(takes_challenges: bool) -> Markup:
    if takes_challenges:
        return _("Others can challenge you: <b>on</b>")
    return _("Others can challenge you: off")


def shown_names(challenge: Challenge) -> dict[int, str]:
    players: list[names.Person] = [*filter(None, (challenge.host, challenge.rival))]
    return names.told_apart([*players, *challenge.sides])


def _duel(challenge: Challenge, own: Side, other: Side) -> Markup:
    parts = {"name": _name(challenge, other.user_id), "own": own.score, "other": other.score}
    if own.score > other.score:
        return _("🏆 You beat {name}, <b>{own}</b> to {other}.", **parts)
    if own.score < other.score:
        return _("{name} beat you, <b>{other}</b> to {own}.", **parts)
    return _("🤝 You and {name} both scored <b>{own}</b>.", **parts)


def _scores(challenge: Challenge) -> Markup:
    """A running game's score is left out, as the message could not keep up with it."""
    shown, more = shown_names(challenge), len(challenge.sides) - SIDES_SHOWN
    return markup.dotted(
        *(
            markup.spaced(
                markup.name(shown[side.user_id]),
                markup.bold(formats.number(side.score)) if side.has_ended else None,
                f"({note})" if (note := side_note(side)) else None,
            )
            for side in challenge.sides[:SIDES_SHOWN]
        ),
        f"+{formats.number(more)}" if more > 0 else None,
    )


def _name(challenge: Challenge, user_id: int | None) -> Markup:
    name = shown_names(challenge).get(user_id or 0)
    return markup.name(name) if name else _FORMER_PLAYER.fill()
