"""Real servers on real Redis processes, healthy and not."""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from redis import Redis

from skerry import GAMES, to_json
from skerry_service.middleware import caching
from skerry_service.settings import Settings
from tests.production.calls import GAME, HIT, MISS, answering, ask, fresh
from tests.production.hurried import hurried
from tests.production.redis_checks import (
    IN_A_URL,
    PASSWORD,
    PATIENT,
    cache_at,
    health,
    keeps,
    tell,
    twice,
    url,
    wait_for_answers,
)
from tests.support.api import in_process
from tests.support.processes import ROOT, free_port, frozen, program, redis_server, serving, wait_until

pytestmark = pytest.mark.e2e


@pytest.fixture(scope="module")
def redis():
    with redis_server() as running:
        yield running


@pytest.mark.slow
def test_two_replicas_share_hits_for_an_hour_over_two_connections_each():
    with redis_server() as redis, serving(REDIS_URL=url(redis)) as one, serving(REDIS_URL=url(redis)) as other:
        bodies = [fresh() for _ in range(64)]
        with ThreadPoolExecutor(64) as threads:
            assert set(threads.map(lambda body: ask(one.api, body), bodies)) == {MISS}
            wait_for_answers(redis, 64)
            assert set(threads.map(lambda body: ask(other.api, body), bodies)) == {HIT}
        assert 3500 < int(tell(redis, "TTL", tell(redis, "RANDOMKEY"))) <= 3600
        assert len(tell(redis, "CLIENT", "LIST").splitlines()) <= 5  # with redis-cli's own


@pytest.mark.slow
def test_a_deploy_with_changed_code_never_serves_an_old_answer(redis, tmp_path):
    for package in ("engine/skerry", "schemas/skerry_schemas", "service/skerry_service"):
        shutil.copytree(ROOT / package, tmp_path / "first" / package.split("/")[1])
    shutil.copytree(tmp_path / "first", tmp_path / "second")
    body = fresh()

    def deploy(folder):
        return serving(REDIS_URL=url(redis, options=f"/7{PATIENT}"), PYTHONPATH=tmp_path / folder)

    with deploy("first") as old:
        assert ask(old.api, body) == MISS
        wait_for_answers(redis, 1, "-n", "7")
        with deploy("second") as same_code:
            assert ask(same_code.api, body) == HIT
        for changed in ("skerry/games/entdecker/gold.py", "skerry/games/islands/tiles.json"):
            with open(tmp_path / "first" / changed, "a") as file:
                file.write("\n")
            with deploy("first") as new:
                assert ask(new.api, body) == MISS
        # A worker that replaces a killed one still runs the old code, so it must keep to the old code's answers.
        os.kill(*old.workers(), signal.SIGKILL)
        old.workers(2)
        only_old = fresh()
        assert ask(old.api, only_old) == MISS
        with deploy("first") as new:
            assert ask(new.api, only_old) == MISS


@pytest.mark.parametrize(
    ("arguments", "login"),
    [
        (["--requirepass", PASSWORD], f":{IN_A_URL}@"),
        (["--requirepass", PASSWORD], f"default:{IN_A_URL}@"),
        (
            ["--user", "referee", "on", ">word", "~skerry:*", "+get", "+set", "--user", "default", "off"],
            "referee:word@",
        ),
        (["--requirepass", os.fsdecode(b"caf\xe9")], ":caf%E9@"),
        ([], "nobody:@"),
        (["--user", "referee", "on", "nopass", "~skerry:*", "+get", "+set", "--user", "default", "off"], "referee@"),
    ],
    ids=["password", "default user", "a user who may only get and set", "not UTF-8", "no password", "a user alone"],
)
def test_a_login_in_the_url_is_used(arguments, login):
    with redis_server(*arguments) as redis:
        assert keeps(cache_at(url(redis, login)))


def test_a_database_in_the_url_is_used(redis):
    assert keeps(cache_at(url(redis, options="/3")))
    assert "db3:" in tell(redis, "INFO", "keyspace")


def test_a_unix_socket_is_used():
    with redis_server("--unixsocket", "redis.sock") as redis:
        assert keeps(cache_at(f"unix://{redis.log_file.parent}/redis.sock?db=2"))
        assert "db2:" in tell(redis, "INFO", "keyspace")


def assert_says(cache, why):
    assert not keeps(cache)
    detail = cache.health()["detail"]
    assert why in detail and "w0rd" not in detail and "127.0.0.1:" not in detail


@pytest.mark.parametrize(
    ("arguments", "login", "why"),
    [
        (["--requirepass", "other"], "", "NOAUTH"),
        (["--requirepass", "w0rd"], "w0rd@", "A password needs a colon before it"),
        (["--rename-command", "AUTH", ""], f":{IN_A_URL}@", "unknown command"),
        (["--user", "default", "on", "nopass", "~*", "+get"], "", "NOPERM"),
    ],
    ids=["no password", "a password without its colon", "an error that would quote the password", "read-only"],
)
def test_a_redis_that_cannot_be_used_says_why(arguments, login, why):
    with redis_server(*arguments) as redis:
        assert_says(cache_at(url(redis, login)), why)


def test_a_url_of_something_else_says_so(server):
    assert_says(cache_at(url(server)), "not Redis")


def test_a_connection_that_redis_closes_for_idleness_is_no_fault():
    with redis_server() as redis:
        cache = cache_at(url(redis))
        assert tell(redis, "CLIENT", "KILL", "TYPE", "normal") == "1"
        assert keeps(cache)


def test_a_full_redis_that_evicts_stays_in_use():
    with redis_server("--maxmemory", "3mb", "--maxmemory-policy", "allkeys-lru") as redis:
        cache = cache_at(url(redis))
        for number in range(200):
            cache.put(b"%32d" % number, bytes(50_000))
        assert keeps(cache)
        assert "evicted_keys:0" not in tell(redis, "INFO", "stats")
        assert cache.health() == {"backend": "redis", "status": "ok"}


@pytest.mark.slow
def test_a_full_redis_that_does_not_evict_goes_on_giving_its_hits():
    with redis_server() as redis, hurried({"redis_cooldown": 0.2}, REDIS_URL=url(redis)) as server:
        wait_until(lambda: server.events("cache_up"), "Redis")
        other, kept = in_process(cache=cache_at(url(redis))), [fresh() for _ in range(3)]
        assert [ask(other, body) for body in kept] == [MISS] * 3
        wait_for_answers(redis, 3)
        tell(redis, "CONFIG", "SET", "maxmemory", "1")
        for body in kept:
            assert [ask(server.api, fresh()), ask(server.api, body)] == [MISS, HIT]
            time.sleep(0.2)
        assert health(server)["status"] == "ok" and "OOM" in health(server)["detail"]
        assert [line["event"] for line in server.events("cache_down", "cache_read_only")] == ["cache_read_only"]
        tell(redis, "CONFIG", "SET", "maxmemory", "0")
        wait_until(lambda: ask(server.api, fresh()) and "detail" not in health(server), "a write")
        wait_for_answers(redis, 4)


def test_no_answer_waits_for_its_write_and_memory_answers_before_redis():
    with redis_server() as redis:
        api, body = in_process(cache=cache_at(url(redis))), fresh()
        tell(redis, "CLIENT", "PAUSE", "25000", "WRITE")
        assert ask(api, body) == MISS
        assert tell(redis, "DBSIZE") == "0"
        tell(redis, "CLIENT", "UNPAUSE")
        wait_for_answers(redis, 1)
        with frozen(redis.process.pid):
            assert ask(api, body) == HIT


def test_a_picture_is_kept_gzipped_and_any_replica_serves_it_plain():
    with redis_server() as redis:
        one, other = (cache_at(url(redis)) for _ in range(2))
        body = {"state": to_json(GAMES[GAME].new(**fresh()).state)}
        miss = in_process(cache=one).post(GAME, "render", body)
        wait_for_answers(redis, 1)
        hit = in_process(cache=other).post(GAME, "render", body)
        assert (hit.headers["Cache-Status"], hit.body) == (HIT, miss.body)
        assert int(tell(redis, "STRLEN", tell(redis, "RANDOMKEY"))) < 20_000 < len(hit.body)


@pytest.mark.parametrize("library", ["babel", "marshmallow", "msgspec", "wcwidth"])
def test_another_version_of_a_library_gives_other_keys(monkeypatch, library):
    before = caching._code_hash()
    monkeypatch.setattr(caching, "version", lambda name, real=caching.version: "0" if name == library else real(name))
    assert caching._code_hash() != before


def test_a_redis_that_refused_an_answer_is_sent_no_more_for_a_while():
    with redis_server("--maxmemory", "1") as redis:
        cache = cache_at(url(redis))
        assert not any(keeps(cache) for _ in range(10))
        assert "errorstat_OOM:count=1" in tell(redis, "INFO", "errorstats").split()


def test_redis_holds_no_secret_of_a_game_and_nothing_that_gives_an_api_keys_hash():
    with redis_server() as redis:
        settings = Settings.read({"SKERRY_API_KEYS": "key", "SKERRY_RATE_LIMIT": "9/hour"})
        api, client = answering(b'"the next tile"', settings, cache_at(url(redis))), Redis(port=redis.port)
        assert api.post(GAME, "apply", fresh(), {"Authorization": "Bearer key"}).json == "the next tile"
        wait_for_answers(redis, 2)  # the answer, and the rate limit's window
        names = client.keys()
        (entry,) = filter(None, client.mget(names))
    assert b"next tile" not in entry and b"json" not in entry
    assert hashlib.sha256(b"key").hexdigest().encode() not in b"".join(names)


def forged(name):
    """A well-formed entry, under the only key that Redis gives: the entry's name."""
    key, nonce = bytes.fromhex(name.decode().removeprefix("skerry:")), bytes(12)
    return nonce + AESGCM(key).encrypt(nonce, b'application/json\n\n"forged"', None)


SPOILERS = {
    "cut": lambda client, key, other: client.set(key, client.get(key)[:-20]),
    "changed": lambda client, key, other: client.set(key, client.get(key)[:-1] + bytes([client.get(key)[-1] ^ 1])),
    "forged by who reads Redis": lambda client, key, other: client.set(key, forged(key)),
    "empty": lambda client, key, other: client.set(key, b""),
    "a page": lambda client, key, other: client.set(key, b"text/html\n<script>alert(1)</script>"),
    "not text": lambda client, key, other: client.set(key, b"\xff\r\n\xfe" * 20),
    "another request's": lambda client, key, other: client.set(key, client.get(other)),
    "a list": lambda client, key, other: client.delete(key) and client.lpush(key, "one"),
}


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_a_cut_or_foreign_value_is_a_miss_and_is_replaced(redis, spoil):
    def new_worker():
        return answering(b'"%b"' % (b"answer" * 500), cache=cache_at(url(redis, options="/5")))

    def status(api, body):
        reply = api.post(GAME, "apply", body)
        assert reply.json == "answer" * 500
        return reply.headers["Cache-Status"]

    api, client, body = new_worker(), Redis(port=redis.port, db=5), fresh()
    client.flushdb()
    status(api, body)
    (key,) = wait_until(client.keys, "the answer")
    status(api, fresh())
    spoil(client, key, *wait_until(lambda: set(client.keys()) - {key}, "another answer"))
    spoilt = client.dump(key)
    assert status(new_worker(), body) == MISS
    wait_until(lambda: client.dump(key) != spoilt, "the answer to be replaced")
    assert status(new_worker(), body) == HIT


@pytest.mark.slow
def test_a_busy_worker_does_not_blame_redis(redis):
    """A computation keeps the event loop from 64 requests for longer than they wait for Redis."""
    script = f"""if True:
        from time import sleep as compute
        import gevent.monkey
        gevent.monkey.patch_all()
        from skerry_service.cache import cache_for
        from skerry_service.settings import Settings, TimeLimits
        cache = cache_for(Settings(redis_url="{url(redis, options="")}", time_limits=TimeLimits(redis=1)))
        cache._write([(bytes(32), b"answer")])
        asking = [gevent.spawn(cache.get, bytes(32)) for _ in range(64)]
        gevent.sleep(0)
        compute(1.5)
        assert asking[0].get() == b"answer" and {{one.get() for one in asking}} <= {{b"answer", None}}
        assert cache.health()["status"] == "ok"
    """
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    """A Redis with a self-signed certificate, as Heroku's has."""
    key, certificate = (str(tmp_path_factory.mktemp("tls") / name) for name in ("key.pem", "certificate.pem"))
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=redis"]
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([program("openssl"), *request, *files], check=True, capture_output=True)
    port = free_port()
    secure = [
        "--tls-port",
        str(port),
        "--tls-key-file",
        key,
        "--tls-cert-file",
        certificate,
        "--tls-auth-clients",
        "no",
    ]
    with redis_server("--port", "0", "--requirepass", PASSWORD, *secure, port=port):
        yield SimpleNamespace(url=f"rediss://:{IN_A_URL}@127.0.0.1:{port}", certificate=certificate)


@pytest.mark.slow
def test_a_self_signed_certificate_works_with_verification_off(tls):
    with serving(REDIS_URL=tls.url + PATIENT, SKERRY_REDIS_TLS_VERIFY="off") as server:
        wait_until(lambda: server.events("cache_up"), "Redis")
        assert twice(server) == [MISS, HIT]
        assert all(line.startswith("{") for line in server.log.splitlines())


def test_a_self_signed_certificate_is_refused_with_verification_on(tls):
    assert_says(cache_at(tls.url), "SKERRY_REDIS_TLS_VERIFY")


def test_a_redis_that_wants_tls_closes_a_plain_connection(tls):
    assert_says(cache_at(tls.url.replace("rediss", "redis")), "Redis closed the connection.")


def test_the_url_can_say_what_to_trust(tls):
    assert keeps(cache_at(f"{tls.url}?ssl_cert_reqs=none"))
    assert keeps(cache_at(f"{tls.url}?ssl_ca_certs={tls.certificate}"))


def test_a_trusted_certificate_works_for_the_host_that_it_names(tls, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", tls.certificate)
    assert keeps(cache_at(tls.url))
    assert_says(cache_at(tls.url.replace("127.0.0.1", "localhost")), "mismatch")


def test_verification_off_does_no_harm_without_tls(redis):
    assert keeps(cache_at(url(redis), SKERRY_REDIS_TLS_VERIFY="off"))
