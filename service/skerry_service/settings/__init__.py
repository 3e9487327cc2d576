"""Settings, read from the environment. None is required."""

from skerry_service.settings.apps import PUBLIC
from skerry_service.settings.environment import NAMES, Settings, TimeLimits, redis_pool
from skerry_service.settings.parsers import BadSetting, whole_number

__all__ = ["NAMES", "PUBLIC", "BadSetting", "Settings", "TimeLimits", "redis_pool", "whole_number"]
