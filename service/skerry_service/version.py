"""The release of Skerry that is installed."""

from importlib.metadata import version

VERSION = version("skerry")
