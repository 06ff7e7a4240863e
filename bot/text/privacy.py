"""`/mydata`."""

WHAT_IS_STORED = (
    "🔒 **Your data**\n"
    "I keep your Discord id, your last known name in each server, your games with the time of "
    "each move, the races you joined, and your settings and reminders. I read no messages.\n"
    "A server's data is erased 30 days after I am removed from it."
)
EXPORTED = "Everything that I store about you, from every server."
CONFIRM_ERASE = (
    "**Delete all your games, scores, streaks and settings, in every server?** "
    "This cannot be undone. It gives no second attempt at a board that is still open."
)
ERASED = (
    "Your data is deleted. If you had played a board that is still open, "
    "I remember just that until it closes."
)
