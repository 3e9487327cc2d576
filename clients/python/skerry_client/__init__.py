"""A typed client for Skerry. Import every name from here: the modules below are internal."""

from skerry_client._clients import AsyncSkerry as AsyncSkerry
from skerry_client._clients import Skerry as Skerry
from skerry_client._errors import RefusedError as RefusedError
from skerry_client._errors import SkerryError as SkerryError
from skerry_client._model import UnknownEvent as UnknownEvent
from skerry_client.generated.models import *  # noqa: F403
