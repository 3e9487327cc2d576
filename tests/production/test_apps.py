"""One server for several apps and the public: who is let in, on whose allowance, and what the log says of them."""

import json

import pytest

from skerry_service.settings import BadSetting, Settings
from tests.production.calls import GAME, NEW, configured, fresh

SHOP, SHOP_TOO, CLUB = "shop-secret-00001", "shop-secret-00002", "club-secret-00001"
APPS = json.dumps({"shop": {"keys": [SHOP, SHOP_TOO], "rate_limit": "3/hour"}, "club": {"keys": [CLUB]}})
ALL = {"SKERRY_APPS": APPS, "SKERRY_API_KEYS": "old,older", "SKERRY_RATE_LIMIT": "2/hour"}


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def statuses(api, *headers):
    return [api.get("/v1/games", one).status for one in headers]


def request_lines(capfd):
    return [line for line in map(json.loads, capfd.readouterr().out.splitlines()) if line["event"] == "request"]


def test_an_apps_keys_share_its_allowance_and_others_have_the_default():
    api = configured(**ALL)
    assert statuses(api, *map(bearer, [SHOP, SHOP_TOO, SHOP, SHOP_TOO])) == [200, 200, 200, 429]
    for key in (CLUB, "old", "older"):
        assert statuses(api, *[bearer(key)] * 3) == [200, 200, 429]
    assert statuses(api, {}) == [401]


def test_the_public_is_counted_by_address_and_a_wrong_key_is_still_refused():
    api = configured(**ALL, SKERRY_PUBLIC_RATE_LIMIT="1/hour", SKERRY_TRUSTED_PROXIES="1")
    here, there = {"X-Forwarded-For": "192.0.2.1"}, {"X-Forwarded-For": "192.0.2.2"}
    assert statuses(api, here, here, there, here | bearer(SHOP)) == [200, 429, 200, 200]
    assert statuses(api, bearer("wrong"), bearer(""), {"Authorization": SHOP}) == [401] * 3


def test_a_server_without_keys_ignores_any_and_gives_all_the_public_limit():
    api = configured(SKERRY_PUBLIC_RATE_LIMIT="2/hour", SKERRY_RATE_LIMIT="9/hour")
    assert statuses(api, bearer("any"), {}, {}) == [200, 200, 429]


def test_an_app_without_a_limit_has_none_beside_a_limited_public():
    api = configured(SKERRY_APPS=APPS, SKERRY_PUBLIC_RATE_LIMIT="1/hour")
    assert statuses(api, *[bearer(CLUB)] * 5) == [200] * 5
    assert "X-RateLimit-Limit" not in api.get("/v1/games", bearer(CLUB)).headers


def test_every_limited_answer_tells_a_page_what_is_left():
    api = configured(real=True, SKERRY_PUBLIC_RATE_LIMIT="4/hour")
    body = fresh()
    replies = [api.post(GAME, "new", one) for one in (body, body, {})]
    replies += [api.post(GAME, "new", b"not gzip", {"Content-Encoding": "gzip"}), api.get("/v1/games")]
    left = [(reply.status, reply.headers["X-RateLimit-Remaining"]) for reply in replies]
    assert left == [(200, "3"), (200, "2"), (422, "1"), (400, "0"), (429, "0")]
    for reply in replies:
        assert reply.headers["X-RateLimit-Limit"] == "4" and 3500 < int(reply.headers["X-RateLimit-Reset"]) <= 3600
        exposed = reply.headers["Access-Control-Expose-Headers"]
        assert all(f"X-RateLimit-{name}" in exposed for name in ("Limit", "Remaining", "Reset"))


def test_the_log_names_the_app_and_an_errors_code(capfd):
    api = configured(real=True, **ALL, SKERRY_PUBLIC_RATE_LIMIT="1/hour")
    for headers in (bearer(SHOP), bearer("older"), {}, {}, bearer("wrong-secret")):
        api.get("/v1/games", headers)
    api.post(GAME, "new", {}, bearer(CLUB))
    api.request("HEAD", NEW, headers=bearer(CLUB))
    api.get("/nowhere")
    lines = request_lines(capfd)
    assert [(line.get("app"), line.get("code")) for line in lines] == [
        ("shop", None),
        ("key-2", None),
        ("public", None),
        ("public", "rate_limited"),
        (None, "bad_api_key"),
        ("club", "invalid_request"),
        ("club", "method_not_allowed"),
        (None, "not_found"),
    ]
    assert not [word for word in ("secret", "older", "127.0.0.1") if word in json.dumps(lines)]


@pytest.mark.parametrize(
    ("headers", "logged"),
    [
        ({"Origin": "https://other.example:8443"}, "https://other.example:8443"),
        ({"Origin": "null"}, "null"),
        ({"Origin": "https://\x9b.example"}, "https://%9B.example"),
        ({"Origin": "https://game.example"}, None),
        ({"Origin": "http://localhost"}, None),
        ({"Origin": "https://behind-a-proxy.example", "Sec-Fetch-Site": "same-origin"}, None),
        ({}, None),
    ],
)
def test_the_log_says_which_origin_was_refused(capfd, headers, logged):
    api = configured(SKERRY_CORS_ORIGINS="https://game.example")
    for method in ("OPTIONS", "POST"):
        api.request(method, NEW, headers=headers)
    assert [line.get("refused_origin") for line in request_lines(capfd)] == [logged] * 2


@pytest.mark.parametrize(
    ("apps", "cause"),
    [
        (APPS[:-1], "not JSON"),
        (f"'{APPS}'", "not JSON"),
        ([SHOP], "must look like"),
        ({SHOP: "shop"}, "must look like"),
        ({"shop": {"key": SHOP}}, "unknown field 'key'"),
        ({"shop": {"keys": [SHOP], CLUB: True}}, "unknown field"),
        ({SHOP: {}}, "`keys`"),
        ({"shop": {"keys": SHOP}}, "`keys`"),
        ({"shop": {"keys": []}}, "`keys`"),
        ({"shop": {"keys": [f"{SHOP} "]}}, "without spaces"),
        ({"shop": {"keys": ["secret-15-chars"]}}, "under 16"),
        ({"shop": {"keys": [SHOP, SHOP]}}, "twice"),
        ({"shop": {"keys": [SHOP]}, "club": {"keys": [SHOP]}}, "twice"),
        ({"shop": {"keys": ["an-old-secret-key"]}}, "SKERRY_API_KEYS"),
        (APPS.replace("club", "shop", 1), "'shop' twice"),
        ({"public": {"keys": [SHOP]}}, "'public'"),
        ({"key-1": {"keys": [SHOP]}}, "'key-1'"),
        ({"a\nb": {"keys": [SHOP]}}, "printable"),
        ({"shop": {"keys": [SHOP], "rate_limit": CLUB}}, "`rate_limit`"),
        ({"shop": {"keys": [SHOP], "rate_limit": 600}}, "`rate_limit`"),
    ],
)
def test_bad_apps_are_named_in_one_line_that_quotes_no_key(apps, cause):
    text = apps if isinstance(apps, str) else json.dumps(apps)
    with pytest.raises(BadSetting, match=r"^SKERRY_APPS ") as caught:
        Settings.read({"SKERRY_APPS": text, "SKERRY_API_KEYS": "an-old-secret-key"})
    assert cause in str(caught.value) and "secret" not in str(caught.value) and "\n" not in str(caught.value)


def test_the_metrics_key_is_no_apps_key_and_no_key_is_shown():
    with pytest.raises(BadSetting, match=r"^SKERRY_METRICS_KEY is in SKERRY_APPS"):
        Settings.read({"SKERRY_APPS": APPS, "SKERRY_METRICS_KEY": CLUB})
    assert "secret" not in repr(Settings.read({"SKERRY_APPS": APPS, "SKERRY_METRICS_KEY": "secret"}))


def test_a_key_that_skerry_api_keys_repeats_is_taken():
    assert statuses(configured(SKERRY_API_KEYS="old,old"), bearer("old"), {}) == [200, 401]
