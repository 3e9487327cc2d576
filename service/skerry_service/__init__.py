"""Skerry over HTTP, and the `skerry` command. The routes, settings and command are public; these modules are not."""

from importlib.metadata import version

VERSION = version("skerry")
