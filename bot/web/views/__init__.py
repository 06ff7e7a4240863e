"""What the page is sent, with a module for each feature.

A shape is a `TypedDict` whose name ends in `Json`, and `scripts/page_types.py` makes the page's
types from it. Every title, label and sentence in one is already in the reader's language.
"""

from datetime import datetime


def millis(moment: datetime) -> int:
    """How every time is sent."""
    return round(moment.timestamp() * 1000)
