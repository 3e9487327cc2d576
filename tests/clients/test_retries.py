"""What the clients do when a call fails on the way. The driver prints "retry" before each pause, and then the end."""

import ssl
import subprocess
import time
from email.utils import formatdate
from functools import partial
from itertools import pairwise

import pytest

from tests.clients.expected import SETUP
from tests.clients.mock import CUT, DROPPED, STALLED, answering, mocking
from tests.support.processes import free_port, program

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

BUSY = {"title": "Too Many Requests", "status": 429, "code": "rate_limited", "detail": "Wait."}


@pytest.fixture
def call(app):
    """Python's two clients share their decisions, so only the tests that take `drive` try both."""
    return partial(app.drive, "patience")


@pytest.fixture
def success(api):
    return 200, api.ok("entdecker", "new", **SETUP)


def test_a_gateway_s_error_is_retried_with_the_same_request_and_growing_pauses(drive, success):
    with answering((502, b"<h1>Bad gateway</h1>"), (503, b""), (504, b"null"), success) as (url, requests):
        assert drive("patience", url, "key") == ["retry"] * 3 + ["playing"]
    assert [(request.body, request.headers["Authorization"]) for request in requests] == [(SETUP, "Bearer key")] * 4
    pauses = [after.at - before.at for before, after in pairwise(requests)]
    assert all(pause > least for pause, least in zip(pauses, (0.12, 0.24, 0.49), strict=True))


@pytest.mark.parametrize("statuses", [(408, 520, 521), (522, 523, 524)])
def test_a_time_out_and_cloudflare_s_errors_are_retried(app, success, statuses):
    with answering(*[(status, b"error code: %d" % status) for status in statuses], success) as (url, _):
        assert app.drive("patience", url) == ["retry"] * 3 + ["playing"]


def test_a_503_of_skerry_s_own_is_retried(call, success):
    failures = [(503, BUSY | {"status": 503, "code": code}) for code in ("busy", "store_unavailable")]
    with answering(*failures, success) as (url, _):
        assert call(url) == ["retry", "retry", "playing"]


@pytest.mark.parametrize("mishap", [DROPPED, CUT, STALLED])
def test_a_broken_connection_is_retried(drive, success, mishap):
    with answering(mishap, *[success] * 20) as (url, requests):  # on a loaded machine, more tries may time out
        assert drive("patience", url, TIMEOUT=1)[-1] == "playing"
    assert len(requests) >= 2


def test_it_waits_for_a_server_that_does_not_listen_yet(app, success):
    port = free_port()
    command = [*app.driver, "patience", f"http://127.0.0.1:{port}", ""]
    with subprocess.Popen(command, cwd=app.folder, env=app.env, stdout=subprocess.PIPE, text=True) as driver:
        assert driver.stdout.readline() == '"retry"\n'
        with answering(success, port=port):
            assert driver.stdout.read().endswith('"playing"\n')


@pytest.mark.parametrize("as_a_date", [False, True])
def test_a_429_is_retried_when_it_says(call, success, as_a_date):
    def answer_to(_):
        when = formatdate(time.time() + 2, usegmt=True) if as_a_date else "1"
        return success if len(requests) > 1 else (429, BUSY, {"Retry-After": when})

    with mocking(answer_to) as (url, requests):
        assert call(url) == ["retry", "playing"]
    assert requests[1].at - requests[0].at > 0.95


def test_a_retry_after_that_is_nonsense_is_passed_over(call, success):
    with answering(*[(429, BUSY, {"Retry-After": when}) for when in ("soon", "-5")], success) as (url, _):
        assert call(url) == ["retry", "retry", "playing"]


def test_a_wait_that_would_outlast_the_call_is_an_error_at_once(call):
    with answering((429, BUSY, {"Retry-After": "3600"})) as (url, _):
        assert call(url) == [429]


def test_by_default_it_would_wait_over_a_minute_and_cancelling_ends_the_pause(app):
    with answering((429, BUSY, {"Retry-After": "70"})) as (url, requests):
        assert app.drive("patience", url, CANCEL_AFTER=3) == ["retry", "cancelled"]
    assert time.monotonic() - requests[0].at < 60


def test_cancelling_ends_a_try_and_starts_no_other(app):
    with answering(STALLED) as (url, _):
        assert app.drive("patience", url, CANCEL_AFTER=1) == ["cancelled"]


def test_it_gives_up_with_the_last_error(call):
    with mocking(lambda _: (503, b"Asleep")) as (url, requests):
        *retries, end = call(url, RETRY_FOR=2)
    assert (end, len(retries)) == (503, len(requests) - 1)
    assert len(requests) <= 5


@pytest.mark.parametrize(("answer", "end"), [((503, b""), 503), (CUT, "no answer")])
def test_it_can_be_turned_off(call, answer, end):
    with answering(answer) as (url, _):
        assert call(url, RETRY_FOR=0) == [end]


@pytest.mark.parametrize(
    ("status", "code"),
    [
        *((401, "bad_api_key"), (409, "outdated"), (422, "bad_ticket"), (500, "internal_error")),
        *((501, "sealing_off"), (503, "store_full"), (525, "new")),
    ],
)
def test_an_error_that_waiting_will_not_mend_is_not_retried(app, status, code):
    with answering((status, BUSY | {"status": status, "code": code}, {"Retry-After": "1"})) as (url, _):
        assert app.drive("patience", url) == [status]


def test_a_certificate_that_is_not_trusted_is_not_retried(drive, success, tmp_path):
    make = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out certificate.pem"
    subprocess.run([program("openssl"), *make.split()], cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "certificate.pem", tmp_path / "key.pem")
    with mocking(lambda _: success, tls=tls) as (url, _):
        assert drive("patience", url, RETRY_FOR=10) == ["no answer"]


def test_a_request_that_cannot_be_sent_is_not_retried(app):
    with answering() as (url, _):
        assert app.drive("patience", url.removeprefix("http://")) == ["no answer"]
        assert app.drive("patience", url, "a key\nof two lines") == ["no answer"]


def test_typescript_tells_of_each_request_and_retry_and_a_pause_can_be_ended(installed, success):
    with answering((429, BUSY, {"Retry-After": "70"}), success) as (url, requests):
        told = installed("typescript").drive("hooks", url)
    url += "/v1/games/entdecker/new"
    request = {"method": "POST", "url": url, "body": '{"players":3,"seed":"clients"}'}
    assert told == [request, [1, "SkerryError", 70_000, url], "playing"]
    assert requests[1].at - requests[0].at < 60
