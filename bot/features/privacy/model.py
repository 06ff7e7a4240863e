"""Whoever runs this copy of the bot."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Operator:
    """What Discord's terms ask them to give players, if they have set it."""

    privacy_url: str | None = None
    contact: str | None = None


ANONYMOUS = Operator()
