import pytest

from skerry_service.settings import NAMES, BadSetting, Settings, redis_pool


def test_none_is_required_and_a_blank_one_is_unset():
    assert Settings.read({}) == Settings.read(dict.fromkeys(NAMES, " ")) == Settings(port=8000, workers=2)


def test_every_setting_is_read_and_no_secret_is_shown():
    settings = Settings.read(
        {
            "PORT": "5000",
            "WEB_CONCURRENCY": "3",
            "REDIS_URL": "rediss://:secret@localhost:6380",
            "SKERRY_REDIS_TLS_VERIFY": "False",
            "SKERRY_API_KEYS": "secret-1, secret+/2=,",
            "SKERRY_CORS_ORIGINS": "https://Game.example:443/, http://localhost:3000, capacitor://localhost",
        }
    )
    origins = ("https://game.example", "http://localhost:3000", "capacitor://localhost")
    assert settings == Settings(5000, 3, "rediss://:secret@localhost:6380", False, ("secret-1", "secret+/2="), origins)
    assert "secret" not in repr(settings) + repr(Settings.read({"DATABASE_URL": "postgres://user:secret@host/name"}))


@pytest.mark.parametrize(
    ("url", "parts"),
    [
        ("redis://cache", {"host": "cache"}),
        ("REDIS://cache:1/", {"host": "cache", "port": 1}),
        ("rediss://:p%2Fw@[::1]:6380/2", {"host": "::1", "port": 6380, "db": 2, "password": b"p/w"}),
        ("redis://me:p@ss:word@my_cache", {"host": "my_cache", "username": "me", "password": b"p@ss:word"}),
        ("redis://cache?db=4&socket_timeout=0.5", {"db": 4, "socket_timeout": 0.5, "socket_connect_timeout": 0.09}),
        ("unix:///run/redis.sock", {"path": "/run/redis.sock"}),
    ],
)
def test_the_parts_of_a_redis_url(url, parts):
    assert redis_pool(Settings.read({"REDIS_URL": url})).connection_kwargs.items() >= parts.items()


BAD = {
    "PORT": ["-1", "65536", "80.0", "٨٠"],
    "WEB_CONCURRENCY": ["0", "two"],
    "SKERRY_REDIS_TLS_VERIFY": ["maybe"],
    "SKERRY_RATE_LIMIT": ["600", "0/minute", "600/fortnight", "1/second;9/minute", "9" * 30 + "/day"],
    "SKERRY_PUBLIC_RATE_LIMIT": ["600"],
    "SKERRY_METRICS_KEY": ["secret one"],
    "SKERRY_TRUSTED_PROXIES": ["-1", "192.0.2.1"],
    "SKERRY_API_KEYS": [",", "secret one", "secreté"],
    "SKERRY_SEAL_KEYS": [",", "secret" * 5, "secret" * 6 + ",secret"],
    "SKERRY_KEEP_DAYS": ["0", "a year"],
    "SKERRY_STORE_MB": ["0", "5MB"],
    "SKERRY_CORS_ORIGINS": [",", "game.example", "https://game.example/play", "https://*.example"],
    "REDIS_URL": [
        "cache:6379",
        "http://:secret@cache",
        "redis://:secret@cache:0",
        "redis://:secret@cache:port",
        "redis://:secret@cache:99999",
        "redis://:secret@[::1",
        "redis://:secret@a..b",
        "redis://:secret@two words",
        "redis://:secret@cache/first",
        "redis://:secret@cache/0?socket_timeout=long",
        "redis://:secret@cache?ssl_cert_reqs=none",
        "rediss://:secret@cache?ssl_cert_reqs=secret",
        "redis://cache?secret=1",
        "redis://:secret/half@cache",
        "redis://user:123#secret@cache",
        "redis://user:123?secret@cache",
        "redis://user:123/secret@cache",
    ],
}


@pytest.mark.parametrize(("name", "text"), [(name, text) for name, texts in BAD.items() for text in texts])
def test_a_bad_setting_is_named_and_no_secret_is_quoted(name, text):
    with pytest.raises(BadSetting, match=f"^{name} ") as caught:
        Settings.read({name: text})
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize(("name", "meant"), [("SKERRY_API_KEY", "SKERRY_API_KEYS"), ("SKERRY_PORT", "PORT")])
def test_an_unknown_setting_is_named_with_the_nearest_known_one(name, meant):
    with pytest.raises(BadSetting, match=f"^{name} is not a setting. Did you mean `{meant}`"):
        Settings.read({name: "8000"})


def test_what_kubernetes_sets_for_a_service_named_skerry_is_no_unknown_setting():
    links = {
        "SKERRY_SERVICE_HOST": "127.0.0.1",
        "SKERRY_SERVICE_PORT": "80",
        "SKERRY_SERVICE_PORT_HTTP": "80",
        "SKERRY_PORT": "tcp://127.0.0.1:80",
        "SKERRY_PORT_80_TCP_ADDR": "127.0.0.1",
        "SKERRY_REDIS_PORT": "tcp://127.0.0.1:6379",
    }
    assert Settings.read(links) == Settings()
