"""gzip, in answers and in bodies."""

import gzip
import json

import pytest

from skerry_service.cache import MemoryCache
from skerry_service.settings import Settings
from tests.production.calls import GAME, HIT, MISS, answering, fresh, replay_of
from tests.support.api import in_process

MIB = 1024 * 1024
ACCEPTS = {"Accept-Encoding": "gzip, deflate, br"}
PACKED = {"Content-Encoding": "gzip"}
BODY = json.dumps({"players": 2, "seed": "gzip"}).encode()


@pytest.mark.parametrize(
    ("accepted", "is_packed"),
    [("gzip", True), ("br, GZIP;q=0.5", True), ("*", True), ("gzip;q=0, *", False), ("br", False), ("", False)],
)
def test_an_answer_is_gzipped_for_a_caller_that_accepts_it(api, accepted, is_packed):
    plain, reply = api.post(GAME, "new", BODY), api.post(GAME, "new", BODY, {"Accept-Encoding": accepted})
    assert reply.headers.get("Content-Encoding") == ("gzip" if is_packed else None)
    assert (gzip.decompress(reply.body) if is_packed else reply.body) == plain.body
    assert (int(reply.headers["Content-Length"]), reply.headers["Vary"]) == (len(reply.body), "Accept-Encoding")


@pytest.mark.parametrize(("size", "is_packed"), [(1024, False), (1025, True), (MIB, True)])
def test_only_an_answer_over_1_kib_is_gzipped(size, is_packed):
    reply = answering(bytes(size)).post(GAME, "new", {}, ACCEPTS)
    assert ("Content-Encoding" in reply.headers) == is_packed
    assert (gzip.decompress(reply.body) if is_packed else reply.body) == bytes(size)


def test_head_has_the_headers_of_the_gzipped_answer(api):
    headers_only, whole = (api.request(method, f"/v1/games/{GAME}", headers=ACCEPTS) for method in ("HEAD", "GET"))
    assert (headers_only.body, headers_only.headers["Content-Encoding"]) == (b"", "gzip")
    assert int(headers_only.headers["Content-Length"]) == len(whole.body)


def test_one_cached_answer_serves_every_encoding():
    api = in_process(Settings(cors_origins=("https://game.example",)), MemoryCache())
    body = json.dumps(replay_of(fresh())).encode()
    packed, plain = api.post(GAME, "replay", gzip.compress(body), PACKED | ACCEPTS), api.post(GAME, "replay", body)
    assert [reply.headers["Cache-Status"] for reply in (packed, plain)] == [MISS, HIT]
    assert gzip.decompress(packed.body) == plain.body
    assert plain.headers["Vary"] == "Origin, Accept-Encoding"


@pytest.mark.parametrize(
    ("body", "encoding"),
    [
        (gzip.compress(BODY), "gzip"),
        (gzip.compress(BODY), "X-GZIP"),
        (gzip.compress(BODY[:9]) + gzip.compress(b"") + gzip.compress(BODY[9:]), "gzip"),
        (gzip.compress(BODY.rjust(100_000), compresslevel=0), "gzip"),
        (BODY, "identity"),
        (BODY, "utf-8"),
    ],
    ids=["gzip", "its old name", "several streams", "many pieces", "identity", "a charset by mistake"],
)
def test_a_body_is_read_in_its_encoding(api, body, encoding):
    assert api.post(GAME, "new", body, {"Content-Encoding": encoding}).body == api.post(GAME, "new", BODY).body


@pytest.mark.parametrize(("size", "status"), [(MIB, 200), (MIB + 1, 413)])
def test_the_limit_counts_a_body_unpacked(api, size, status):
    assert api.post(GAME, "new", gzip.compress(json.dumps(fresh()).encode().rjust(size)), PACKED).status == status


def test_a_bomb_is_refused_before_its_end_is_looked_at(api):
    assert api.post(GAME, "new", gzip.compress(bytes(3 * MIB))[:-8] + b"rubbish", PACKED).problem == (413, "too_large")


@pytest.mark.parametrize(
    "body",
    [BODY, gzip.compress(BODY)[:-1], gzip.compress(BODY)[:-8] + bytes(8), gzip.compress(BODY) + b"more"],
    ids=["plain", "cut", "wrong checksum", "more after it"],
)
def test_broken_gzip_is_named(api, body):
    reply = api.post(GAME, "new", body, PACKED)
    assert reply.problem == (400, "malformed_http") and "gzip" in reply.json["detail"]


def test_another_compression_is_named(api):
    reply = api.post(GAME, "new", b"\x0b\x01", {"Content-Encoding": "br"})
    assert reply.problem == (400, "malformed_http") and "is br" in reply.json["detail"]
