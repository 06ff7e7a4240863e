"""The one list of the features that `play` calls. A test fails if a `feature.py` is not on it."""

from bot.features.announcements.feature import ANNOUNCEMENTS
from bot.features.matches.feature import MATCHES
from bot.features.pacers.feature import PACERS
from bot.features.posts.feature import POSTS
from bot.features.progress.feature import PROGRESS
from bot.features.races.feature import RACES
from bot.features.reminders.feature import REMINDERS
from bot.features.rivals.feature import RIVALS
from bot.features.sign_in.feature import SIGN_IN
from bot.features.skills.feature import SKILLS
from bot.features.training.feature import TRAINING
from bot.play import feature

FEATURES = (
    RIVALS,
    PACERS,
    PROGRESS,
    SKILLS,
    RACES,
    REMINDERS,
    POSTS,
    ANNOUNCEMENTS,
    SIGN_IN,
    MATCHES,
    TRAINING,
)


def install() -> None:
    feature.install(FEATURES)
