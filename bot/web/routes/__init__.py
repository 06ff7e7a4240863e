"""The routes under `api/`, one module for each feature. Importing a module declares its routes."""

import sys

from bot.core.discovery import modules_of
from bot.web.api import ROUTES

modules_of(sys.modules[__name__])

__all__ = ["ROUTES"]
