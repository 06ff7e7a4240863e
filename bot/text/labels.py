"""The words on buttons, in forms and inside pictures."""

PLAY = "Play"
TODAY = "Today's board"
LEADERBOARD = "Leaderboard"
TYPE_MOVES = "Type moves"
FIX_MOVES = "Fix moves"
FINISH = "Finish"
CONFIRM_FINISH = "Yes, finish"
KEEP_PLAYING = "Keep playing"
UNDO = "Undo"
RESTART = "Restart"
NEW_BOARD = "New board"
SHARE = "Share"

JOIN = "Join"
START = "Start"
REMATCH = "Rematch"
MY_RESULT = "My result"

PREVIOUS = "Previous"
NEXT = "Next"
MY_PAGE = "My page"
PERIODS = ("Day", "Week", "Month", "All time")

STOP_REMINDERS = "Stop reminders"

MOVES_FIELD = "Your moves, two corners each"
MOVES_PLACEHOLDER = "g3h3 a1b2 k7k9"

ROW = "row"
COLUMN = "column"
CHART_TITLE = "Recent days"
CHART_OWN = "Score"
CHART_SERVER = "Server mean"
