"""What `play` calls of the daily post."""

from bot.features.posts import edits
from bot.play.feature import Feature

POSTS = Feature(tidy=edits.forget_closed)
