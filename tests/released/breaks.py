"""What a new OpenAPI document takes away from a program that was written against an old one."""

import re
from functools import cache
from random import Random

from hypothesis import find, settings
from hypothesis.errors import NoSuchExample
from hypothesis.strategies import from_regex

LOWER_BOUNDS = ("minimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


def breaks(old, new):
    comparison = _Comparison(old, new)
    found = [f"schema {name} is gone" for name in old["components"]["schemas"].keys() - new["components"]["schemas"]]
    for path, methods in old["paths"].items():
        for method, was in methods.items():
            if now := new["paths"].get(path, {}).get(method):
                found += comparison.operation(f"{method} {path}", was, now)
            else:
                found.append(f"{method} {path} is gone")
    return found


def _resolved(spec, node):
    if "$ref" not in node:
        return node
    kind, name = node["$ref"].split("/")[-2:]
    return spec["components"][kind][name]


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new, self.met = old, new, set()

    def operation(self, where, was, now):
        if was["operationId"] != now["operationId"]:
            yield f"{where} has another operationId"
        if "requestBody" in was:
            yield from self.content(where, was["requestBody"], now["requestBody"], sent=True)
        for status, response in was["responses"].items():
            if status in now["responses"]:
                yield from self.content(f"{where} {status}", response, now["responses"][status], sent=False)
            else:
                yield f"{where} has lost its {status}"

    def content(self, where, was, now, sent):
        offered = _resolved(self.new, now)["content"]
        for media_type, content in _resolved(self.old, was)["content"].items():
            if media_type in offered:
                yield from self.schema(where, content["schema"], offered[media_type]["schema"], sent)
            else:
                yield f"{where} has lost {media_type}"

    def schema(self, where, was, now, sent):
        if "$ref" in was:
            where = was["$ref"].split("/")[-1]
            if was["$ref"] != now.get("$ref"):
                yield f"a {where} has become something else"
            if (where, sent) in self.met or now.get("$ref") is None:
                return
            self.met.add((where, sent))
        was, now = _resolved(self.old, was), _resolved(self.new, now)
        yield from _narrowed(where, was, now, sent)
        for name, member in _members(was).items():
            if name in _members(now):
                yield from self.schema(f"{where}.{name}", member, _members(now)[name], sent)
            else:
                yield f"{where}.{name} is gone"


def _members(schema):
    variants = {tag: {"$ref": ref} for tag, ref in schema.get("discriminator", {}).get("mapping", {}).items()}
    return schema.get("properties", {}) | variants | ({"items": schema["items"]} if "items" in schema else {})


@cache
def _refuses_more(old, new):
    """Whether a search finds a text that the old pattern accepts and the new one does not."""
    if new in ("", old):
        return False
    try:
        search = settings(max_examples=300, database=None)
        find(from_regex(old), lambda text: not re.search(new, text), settings=search, random=Random(0))
    except NoSuchExample:
        return False
    return True


def _narrowed(where, was, now, sent):
    if was.get("type") != now.get("type"):
        yield f"{where} has another type"
    if "enum" in now and ("enum" not in was or not set(was["enum"]) <= set(now["enum"])):
        yield f"{where} has lost a value"
    required_before, required_now = set(was.get("required", [])), set(now.get("required", []))
    if not sent:
        yield from (f"{where}.{name} may now be left out" for name in required_before - required_now)
        return
    yield from (f"{where}.{name} is now required" for name in required_now - required_before)
    if _refuses_more(was.get("pattern", ""), now.get("pattern", "")):
        yield f"{where} has a tighter pattern"
    for bound in LOWER_BOUNDS + UPPER_BOUNDS:
        tighter = max if bound in LOWER_BOUNDS else min
        if bound in now and (bound not in was or tighter(was[bound], now[bound]) != was[bound]):
            yield f"{where} has a tighter {bound}"
