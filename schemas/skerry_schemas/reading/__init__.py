"""Reading a request body: parse it, repair harmless changes, validate it, and explain what is wrong."""

from skerry_schemas.reading.explaining import did_you_mean
from skerry_schemas.reading.parsing import MAX_BODY, MalformedJson, parse, quoted
from skerry_schemas.reading.reader import read

__all__ = ["MAX_BODY", "MalformedJson", "did_you_mean", "parse", "quoted", "read"]
