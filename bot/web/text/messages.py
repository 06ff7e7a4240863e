"""The words that the page holds itself, for its HTML and its scripts.

`index.html` takes one as `$key`, and a script as `translate("key", parts)`. Where chat says the
same thing, use its message, so that there is one wording and one translation.
"""

from bot.core.text import labels
from bot.features.coach import text as coach_text
from bot.features.skills import text as skill_text
from bot.features.sprint import text as sprint_text
from bot.i18n import LazyPlural, LazyText, lazy, lazy_ngettext

_HOME = lazy("Home")
_PAST_GAMES = lazy("Past games")

MESSAGES: dict[str, LazyText | LazyPlural] = {
    # Every screen.
    "name": lazy("Apple Game"),
    "needsScript": lazy("This page needs JavaScript."),
    "loadFailed": lazy("The page did not load in full. Trying again…"),
    "loadStopped": lazy(
        "The game could not be loaded. Reload the page to try again. If you are inside Discord, "
        "play in a browser instead, by the link that <code>/daily</code> gives you."
    ),
    "connecting": lazy("Connecting…"),
    "unreachable": lazy("The game's server cannot be reached. Check your connection."),
    "problem": lazy("That did not open"),
    "noSuchGame": lazy("There is no game at this address."),
    "tryAgain": lazy("Try again"),
    "home": _HOME,
    "back": lazy("Back"),
    "close": lazy("Close"),
    "cancel": labels.CANCEL,
    "dismiss": lazy("Dismiss"),
    "previous": labels.PREVIOUS,
    "next": labels.NEXT,
    "play": labels.PLAY,
    "leaderboard": labels.LEADERBOARD,
    "stats": lazy("My stats"),
    "pastGames": _PAST_GAMES,
    "help": lazy("Help"),
    "stars": lazy_ngettext("{count} of 5 stars", "{count} of 5 stars"),
    "bestKnown": lazy("Best known {score}"),
    # Translators: the unit beside a score that is shown in large digits.
    "apples": lazy_ngettext("apple", "apples"),
    "morePlayers": lazy_ngettext("+{count} more", "+{count} more"),
    # Who is playing, and their settings.
    "accountLabel": lazy("{name}: settings"),
    "playingAs": lazy("Playing as {name}"),
    "notForSharing": lazy("Your link is not for sharing: whoever has it can play as you."),
    "signOut": lazy("Sign out"),
    "signedOut": lazy("You are not signed in"),
    "signedOutDetail": lazy(
        "Your games are safe. To come back, use <code>/daily</code> or <code>/practice</code> "
        "in Discord and press {drag}.",
        drag=labels.DRAG,
    ),
    "useEarlierLink": lazy("Carry on with my other link"),
    "sound": lazy("Sound"),
    "vibration": lazy("Vibration"),
    "coordinates": lazy("Coordinates on the board"),
    "theme": lazy("Theme"),
    "themeSystem": lazy("Automatic"),
    "themeLight": lazy("Light"),
    "themeDark": lazy("Dark"),
    # Inside Discord.
    "activityLoggingIn": lazy("Signing in with Discord…"),
    # Translators: Authorize is Discord's own button, so use the name that Discord gives it.
    "activityAwaitingConsent": lazy(
        "Waiting for Discord. If it asks, press Authorize. If not, close this and open it again."
    ),
    "activityRefused": lazy(
        "Discord did not tell the game who you are. To play here, press Authorize when it asks."
    ),
    "activitySilent": lazy("Discord did not answer. Close this, and open it again."),
    "activityUseLink": lazy(
        "You can also play in a browser, by the link that <code>/daily</code> gives you."
    ),
    "activityRaceOffer": lazy("One board for everyone in this Activity"),
    "activityRaceTogether": lazy("Race together"),
    "activityInvited": lazy("{name} has a race for everyone here"),
    "activityInvitedElsewhere": lazy(
        "{name} has a race for everyone here. Join it from {home}.", home=_HOME
    ),
    # The sprint.
    "notOffered": lazy("That game is turned off in this server."),
    "beGhost": lazy("Let others race my ghost"),
    "seconds": sprint_text.CHART_AXIS,
    "paceChart": sprint_text.CHART_DESCRIPTION,
    # Home.
    "continue": lazy("Continue"),
    "seeResult": labels.MY_RESULT,
    "attemptSpent": lazy("You have had today's attempt."),
    "streak": lazy_ngettext("{count}-day streak", "{count}-day streak"),
    "havePlayed": lazy_ngettext("{count} has played", "{count} have played"),
    "beFirst": lazy("Be the first to play"),
    "closes": lazy("Closes {time}"),
    "races": lazy("Races"),
    "aboutRaces": lazy("One board for everyone, against the clock. No race is open right now."),
    "newRace": lazy("New race"),
    "watch": lazy("Watch"),
    "playerCount": lazy_ngettext("{count} player", "{count} players"),
    "minutesShort": lazy_ngettext("{count} min", "{count} min"),
    "practice": lazy("Practice"),
    "difficulty": lazy("Difficulty"),
    # Translators: a board of any difficulty. It must be very short.
    "anyGrade": lazy("Any"),
    "withClock": lazy("Against the clock: 120 s"),
    "newBoard": labels.NEW_BOARD,
    "deal": lazy("Deal the board"),
    "gameIsKept": lazy("A game in which you have moved is kept, under {list}.", list=_PAST_GAMES),
    # The board.
    "rule": lazy("Drag a box around apples that add up to 10."),
    "ruleOneAttempt": lazy("Drag a box around apples that add up to 10. One attempt, no undo."),
    "wrongSum": lazy("That adds up to {sum}. A box must add up to 10."),
    "board": lazy("Apples, 10 rows of 17"),
    "cell": lazy("{digit}, {name}"),
    "emptyCell": lazy("empty, {name}"),
    "corner": lazy("Corner at {name}. Choose the opposite one."),
    "sum": lazy("Sum {sum}"),
    "cleared": lazy("Cleared {count}. Score {score}."),
    "score": lazy("Score"),
    "scores": lazy("Scores"),
    "timeLeft": lazy("Time left"),
    "undo": labels.UNDO,
    "hint": labels.HINT,
    "hinted": lazy("Try {from} to {to}."),
    "restart": labels.RESTART,
    "clock": lazy("120 s"),
    "finish": labels.FINISH,
    "keepPlaying": labels.KEEP_PLAYING,
    "confirmFinish": lazy("Finish now?"),
    "confirmFinishDetail": lazy("Your score stands as it is."),
    "confirmFinishRanked": lazy("You have one attempt at this board. Your score stands as it is."),
    "confirmRestart": lazy("Start this board again?"),
    "confirmRestartDetail": lazy("Your moves will be taken back."),
    # The network.
    "offline": lazy("Offline. Reconnecting…"),
    "offlineUnsaved": lazy_ngettext(
        "Offline. {count} move is not saved yet.", "Offline. {count} moves are not saved yet."
    ),
    "playOn": lazy("You can play on."),
    "saving": lazy_ngettext("Saving {count} move…", "Saving {count} moves…"),
    "awaitingResult": lazy("Waiting for the result…"),
    "movesDropped": lazy_ngettext(
        "{count} move in {game} was taken back.", "{count} moves in {game} were taken back."
    ),
    "movesHeld": lazy_ngettext(
        "Time is up. Keep this page open: if the bot was down, {count} unsaved move will count.",
        "Time is up. Keep this page open: if the bot was down, {count} unsaved moves will count.",
    ),
    "movesCounted": lazy_ngettext(
        "{count} move in {game} has reached the bot, and counts.",
        "{count} moves in {game} have reached the bot, and count.",
    ),
    "cannotFollow": lazy_ngettext(
        "{count} unsaved move cannot follow you to a new address.",
        "{count} unsaved moves cannot follow you to a new address.",
    ),
    "startOverdue": lazy("No answer yet, and your clock may be running. Asking again…"),
    "notStarted": lazy("Your clock has not started. Press Start when you are ready."),
    "overtaken": lazy("The game had moved on in another tab or in Discord."),
    # A result.
    "result": lazy("Result"),
    "seeBoard": lazy("See the board"),
    "share": labels.SHARE,
    "copyByHand": lazy("Copy this, and paste it where you like."),
    "reviewLater": lazy("The review opens {time}, when this board closes."),
    "othersRacing": lazy("Others are still racing. The review and the rematch come at the end."),
    "todaysBoard": labels.TODAY,
    "playGame": lazy("Play {game}"),
    "joinGame": lazy("Join {game}"),
    "rematch": labels.REMATCH,
    "joinRematch": lazy("Join the rematch"),
    # A lobby.
    "players": lazy("Players"),
    "lobby": lazy("Waiting for the host to start"),
    "lobbyWaitingFor": lazy("Waiting for {name} to start"),
    "lobbyAsHost": lazy("Start when everyone is here"),
    "lobbyDetail": lazy_ngettext(
        "A {count}-minute race. Drag a box around apples that add up to 10. Most apples wins.",
        "A {count}-minute race. Drag a box around apples that add up to 10. Most apples wins.",
    ),
    "howToJoin": lazy("Others in this server can join from their home screen."),
    "length": lazy("Length of the race"),
    "join": labels.JOIN,
    "leave": labels.LEAVE,
    "cancelRace": lazy("Cancel race"),
    "start": labels.START,
    "getReady": lazy("Get ready"),
    "go": lazy("Go!"),
    "raceRunning": lazy("This race is under way"),
    "raceOver": lazy("This race is over"),
    "lobbyExpired": lazy("Nobody started this race"),
    "lobbyCancelled": lazy("This race was called off"),
    # A review.
    "review": labels.REVIEW,
    "reviewOf": lazy("Review: {game}"),
    "reviewing": lazy("Analysing…"),
    "tryFromHere": coach_text.TRY_IT,
    "stranded": coach_text.STRANDED,
    "playableNext": coach_text.NEXT_MOVE,
    "bestLine": lazy("Step through the best line"),
    # Leaderboards, stats and past games.
    "game": lazy("Game"),
    "period": lazy("Period"),
    **dict(zip(("day", "week", "month", "all"), labels.PERIODS, strict=True)),
    "skill": skill_text.SKILL,
    "earlier": lazy("Earlier"),
    "later": lazy("Later"),
    "pageOf": lazy("Page {page} of {pages}"),
    "recentDays": labels.CHART_TITLE,
    "meanByGrade": lazy("Mean score by difficulty"),
    "you": lazy("You"),
    "server": lazy("Server"),
    "olderGames": lazy("Older games"),
    "noGames": lazy("Your games will be kept here, each with its review."),
}


def translated() -> dict[str, str | dict[str, str]]:
    """Every message in the reader's language, with its parts left open."""
    return {
        key: message.templates() if isinstance(message, LazyPlural) else message.template()
        for key, message in MESSAGES.items()
    }
