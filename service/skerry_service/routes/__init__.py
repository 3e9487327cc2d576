"""The routes. Each game's are made from its Rules, so none here names a game."""

from skerry_service.routes.games import game_routes
from skerry_service.routes.metrics import metrics_routes
from skerry_service.routes.service import service_routes

__all__ = ["game_routes", "metrics_routes", "service_routes"]
