"""The words on buttons, in forms and inside pictures."""

from bot.i18n import lazy

PLAY = lazy("Play")
TODAY = lazy("Today's board")
LEADERBOARD = lazy("Leaderboard")
DRAG = lazy("Drag to play")
OPEN_PAGE = lazy("Open the page")
# Translators: a link that opens the game in the browser.
OPEN = lazy("Open")
GO_TO_SERVER = lazy("Go to the server")
SHOW_BOARD = lazy("Show the board")
TYPE_MOVES = lazy("Type moves")
FIX_MOVES = lazy("Fix moves")
FINISH = lazy("Finish")
CONFIRM_FINISH = lazy("Yes, finish")
KEEP_PLAYING = lazy("Keep playing")
UNDO = lazy("Undo")
RESTART = lazy("Restart")
NEW_BOARD = lazy("New board")
SHARE = lazy("Share")
HINT = lazy("Hint")
REVIEW = lazy("Review")
REPLAYS = (lazy("My replay"), lazy("Winner's replay"), lazy("Solver's replay"))

JOIN = lazy("Join")
START = lazy("Start")
LEAVE = lazy("Leave")
CANCEL = lazy("Cancel")
TWO_MINUTES = lazy("Make it 2 minutes")
NEW_RACE = lazy("New race")
REMATCH = lazy("Rematch")
MY_RESULT = lazy("My result")

PREVIOUS = lazy("Previous")
NEXT = lazy("Next")
MY_PAGE = lazy("My page")
PERIODS = (lazy("Day"), lazy("Week"), lazy("Month"), lazy("All time"))

STOP_REMINDERS = lazy("Stop reminders")
STRIKE = lazy("Strike")
RESTORE = lazy("Restore")
EXPORT = lazy("Export")
SIGN_OUT = lazy("Sign out everywhere")
DELETE = lazy("Delete")
CONFIRM_DELETE = lazy("Yes, delete everything")
KEEP_DATA = lazy("Keep my data")

MOVES_FIELD = lazy("Your moves, two corners each")
MOVES_PLACEHOLDER = "g3h3 a1b2 k7k9"

ROW = lazy("row")
COLUMN = lazy("column")
CHART_TITLE = lazy("Recent days")
CHART_OWN = lazy("Score")
CHART_SERVER = lazy("Group mean")
