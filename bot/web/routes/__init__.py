"""The routes under `api/`, one module for each feature. Importing a module declares its routes."""

import sys

from bot.web.api import ROUTES
from bot.web.discovery import modules_of

modules_of(sys.modules[__name__])

__all__ = ["ROUTES"]
