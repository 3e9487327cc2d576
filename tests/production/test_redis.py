"""Real servers on real Redis processes, healthy and not."""

import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import gevent
import pytest

from skerry_service.cache import MAX_ANSWER, REDIS_TIMEOUT
from skerry_service.redis_link import connect
from tests.production.calls import HIT, MISS, Wire, ask, fresh, post
from tests.production.redis_checks import IN_A_URL, PASSWORD, assert_down, health, tell, twice, url
from tests.support.processes import ROOT, free_port, frozen, program, redis_server, serving, wait_until


@pytest.fixture(scope="module")
def redis():
    with redis_server() as running:
        yield running


def test_two_replicas_share_hits_for_an_hour_over_one_connection_each():
    with redis_server() as redis, serving(REDIS_URL=url(redis)) as one, serving(REDIS_URL=url(redis)) as other:
        bodies = [fresh() for _ in range(64)]
        with ThreadPoolExecutor(64) as threads:
            assert set(threads.map(lambda body: ask(one.api, body), bodies)) == {MISS}
            assert set(threads.map(lambda body: ask(other.api, body), bodies)) == {HIT}
        assert 3500 < int(tell(redis, "TTL", tell(redis, "RANDOMKEY"))) <= 3600
        assert len(tell(redis, "CLIENT", "LIST").splitlines()) == 3  # with redis-cli's own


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
    ],
    ids=["password", "default user", "a user who may only get and set"],
)
def test_a_login_in_the_url_is_used(arguments, login):
    with redis_server(*arguments) as redis, serving(REDIS_URL=url(redis, login)) as server:
        assert twice(server) == [MISS, HIT]


def test_a_database_in_the_url_is_used(redis):
    with serving(REDIS_URL=url(redis) + "/3") as server:
        assert twice(server) == [MISS, HIT]
        assert "db3:" in tell(redis, "INFO", "keyspace")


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
    with redis_server(*arguments) as redis, serving(REDIS_URL=url(redis, login)) as server:
        assert_down(server, why)


def test_a_url_of_something_else_says_so(server):
    with serving(REDIS_URL=url(server)) as confused:
        assert_down(confused, "not Redis")


def test_a_connection_that_redis_closes_for_idleness_is_no_fault():
    with redis_server("--timeout", "1") as redis, serving(REDIS_URL=url(redis)) as server:
        wait_until(lambda: "cmdstat_set:calls=1," not in tell(redis, "INFO", "commandstats"), "a second connection")
        wait_until(lambda: twice(server) == [MISS, HIT], "a hit")
        assert server.events("cache_down") == []


def test_a_full_redis_that_evicts_stays_in_use():
    limits = ["--maxmemory", "3mb", "--maxmemory-policy", "allkeys-lru"]
    with redis_server(*limits) as redis, serving(REDIS_URL=url(redis)) as server, Wire(server) as wire:
        while "evicted_keys:0" in tell(redis, "INFO", "stats"):
            for _ in range(100):
                wire.send(post(fresh() | {"views": True}))
                assert wire.reply().status == 200
            assert health(server)["status"] == "ok"
        assert twice(server) == [MISS, HIT]


def asked_while_busy(link, key):
    """The replies to 64 requests, when a long computation keeps the event loop from them for longer than they wait."""
    asking = [gevent.spawn(link.ask, REDIS_TIMEOUT, b"GET", key) for _ in range(64)]
    gevent.sleep(0)
    time.sleep(5 * REDIS_TIMEOUT)
    return [greenlet.get() for greenlet in asking]


def test_a_busy_worker_does_not_blame_redis(redis):
    link = connect(url(redis), True)
    link.ask(30, b"SET", b"small", b"answer")
    assert asked_while_busy(link, b"small") == [b"answer"] * 64
    assert link.fault is None


def test_a_busy_worker_does_not_blame_redis_for_what_its_socket_could_not_hold(redis):
    link, large = connect(url(redis), True), os.urandom(MAX_ANSWER)
    for _ in range(64):
        link.tell(b"SET", b"large", large)
    assert set(asked_while_busy(link, b"large")) <= {large, None}
    assert link.ask(30, b"GET", b"large") == large


def test_a_worker_that_its_host_paused_does_not_blame_redis(redis):
    script = f"""if True:
        from skerry_service.redis_link import connect
        assert connect("{url(redis)}", True).ask(3, b"BLMOVE", b"later", b"done", b"LEFT", b"LEFT", 0) == b"answer"
    """
    with subprocess.Popen([sys.executable, "-c", script]) as worker:
        wait_until(lambda: "cmd=blmove" in tell(redis, "CLIENT", "LIST"), "the question")
        with frozen(worker.pid):
            tell(redis, "LPUSH", "later", "answer")
            time.sleep(3)
    assert worker.returncode == 0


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
    with redis_server("--port", "0", "--requirepass", PASSWORD, *secure, port=port) as redis:
        yield SimpleNamespace(url=f"rediss://:{IN_A_URL}@127.0.0.1:{port}", certificate=certificate, redis=redis)


def test_a_self_signed_certificate_works_with_verification_off(tls):
    with serving(REDIS_URL=tls.url, SKERRY_REDIS_TLS_VERIFY="off") as server:
        assert twice(server) == [MISS, HIT]
        with frozen(tls.redis.process.pid):
            assert_down(server, "did not answer in 90 ms")


def test_a_self_signed_certificate_is_refused_with_verification_on(tls):
    with serving(REDIS_URL=tls.url) as server:
        assert_down(server, "SKERRY_REDIS_TLS_VERIFY")


def test_a_trusted_certificate_works_for_the_host_that_it_names(tls):
    with serving(REDIS_URL=tls.url, SSL_CERT_FILE=tls.certificate) as server:
        assert twice(server) == [MISS, HIT]
    with serving(REDIS_URL=tls.url.replace("127.0.0.1", "localhost"), SSL_CERT_FILE=tls.certificate) as server:
        assert_down(server, "mismatch")


def test_large_answers_come_back_whole_over_tls(tls):
    answers = {b"large %d" % number: os.urandom(MAX_ANSWER) for number in range(40)}
    link = connect(tls.url, False)
    setting = [gevent.spawn(link.ask, 30, b"SET", key, answer) for key, answer in answers.items()]
    assert {greenlet.get() for greenlet in setting} == {b"OK"}
    assert {key: link.ask(30, b"GET", key) for key in answers} == answers


def test_no_request_waits_for_a_connection_to_be_made(tls):
    with frozen(tls.redis.process.pid), serving(REDIS_URL=tls.url, SKERRY_REDIS_TLS_VERIFY="off") as server:
        assert twice(server) == [MISS, MISS]
        assert health(server)["detail"] == "Still connecting."


def test_verification_off_does_no_harm_without_tls(redis):
    with serving(REDIS_URL=url(redis), SKERRY_REDIS_TLS_VERIFY="off") as server:
        assert twice(server) == [MISS, HIT]
