"""Real servers on real Redis processes, healthy and not."""

import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tests.production.calls import HIT, MISS, ask, fresh
from tests.production.hurried import hurried
from tests.production.redis_checks import IN_A_URL, PASSWORD, PATIENT, cache_at, health, keeps, tell, twice, url
from tests.support.api import in_process
from tests.support.processes import ROOT, free_port, program, redis_server, serving, wait_until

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
        return serving(REDIS_URL=url(redis), PYTHONPATH=tmp_path / folder)

    with deploy("first") as old:
        assert ask(old.api, body) == MISS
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
    ],
    ids=["password", "default user", "a user who may only get and set", "not UTF-8", "no password"],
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
        (["--rename-command", "AUTH", ""], f":{IN_A_URL}@", "unknown command"),
        (["--user", "default", "on", "nopass", "~*", "+get"], "", "NOPERM"),
    ],
    ids=["no password", "an error that would quote the password", "read-only"],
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
            cache.put(b"%d" % number, bytes(50_000))
        assert "evicted_keys:0" not in tell(redis, "INFO", "stats")
        assert keeps(cache) and cache.health() == {"backend": "redis", "status": "ok"}


def test_a_full_redis_that_does_not_evict_goes_on_giving_its_hits():
    with redis_server() as redis, hurried({"redis_rest": 0.2}, REDIS_URL=url(redis)) as server:
        wait_until(lambda: server.events("cache_up"), "Redis")
        kept = fresh()
        assert ask(server.api, kept) == MISS
        tell(redis, "CONFIG", "SET", "maxmemory", "1")
        for _ in range(3):
            assert [*twice(server), ask(server.api, kept)] == [MISS, MISS, HIT]
            time.sleep(0.2)
        assert health(server)["status"] == "ok" and "OOM" in health(server)["detail"]
        assert [line["event"] for line in server.events("cache_down", "cache_read_only")] == ["cache_read_only"]
        tell(redis, "CONFIG", "SET", "maxmemory", "0")
        assert twice(server) == [MISS, HIT]
        assert "detail" not in health(server)


def test_a_redis_that_refused_an_answer_is_sent_no_more_for_a_while():
    with redis_server("--maxmemory", "1") as redis:
        cache = cache_at(url(redis))
        assert not any(keeps(cache) for _ in range(10))
        assert "errorstat_OOM:count=1" in tell(redis, "INFO", "errorstats").split()


SPOILERS = {
    "cut": lambda client, key, other: client.set(key, client.get(key)[:-20]),
    "changed": lambda client, key, other: client.set(key, client.get(key).replace(b'"ply":0', b'"ply":1')),
    "empty": lambda client, key, other: client.set(key, b""),
    "a page": lambda client, key, other: client.set(key, b"text/html\n<script>alert(1)</script>"),
    "not text": lambda client, key, other: client.set(key, b"\xff\r\n\xfe" * 20),
    "another request's": lambda client, key, other: client.set(key, client.get(other)),
    "a list": lambda client, key, other: client.delete(key) and client.lpush(key, "one"),
}


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_a_cut_or_foreign_value_is_a_miss_and_is_replaced(redis, spoil):
    cache = cache_at(url(redis, options="/5"))
    api, client, body = in_process(cache=cache), cache.redis.client, fresh()
    client.flushdb()
    ask(api, body)
    (key,) = client.keys()
    ask(api, fresh())
    spoil(client, key, *set(client.keys()) - {key})
    assert [ask(api, body), ask(api, body)] == [MISS, HIT]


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
        cache.put(b"key", b"answer")
        asking = [gevent.spawn(cache.get, b"key") for _ in range(64)]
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
