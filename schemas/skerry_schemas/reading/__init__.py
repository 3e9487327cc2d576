"""From a stranger's bytes to a checked value: parse, repair and, if that fails, explain."""

from skerry_schemas.reading.explaining import did_you_mean
from skerry_schemas.reading.parsing import MAX_BODY, MalformedJson, parse, quoted
from skerry_schemas.reading.reader import read

__all__ = ["MAX_BODY", "MalformedJson", "did_you_mean", "parse", "quoted", "read"]
