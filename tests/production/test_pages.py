"""The pages and their files, at the root and under a path prefix."""

import gzip
from contextlib import contextmanager
from urllib.parse import urljoin

import pytest

from skerry_service import create_app
from skerry_service.pages import STATIC, SWAGGER_UI
from skerry_service.settings import Settings
from tests.support.browser import chromium
from tests.support.processes import free_port, program, running

BUNDLE = "/docs/swagger-ui-bundle.js"
GZIP = {"Accept-Encoding": "gzip"}
NGINX = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {
        listen 127.0.0.1:%d;
        location /skerry/ { proxy_pass %s/; }
        location / { return 404; }
    }
}
"""


@pytest.mark.parametrize("path", ["/", "/playground/playground.js", "/skerry-table.js", BUNDLE, "/openapi.json"])
def test_a_file_comes_packed_and_is_not_sent_twice(api, path):
    plain, packed = api.get(path), api.get(path, GZIP)
    assert (plain.status, packed.headers["Content-Encoding"], packed.headers["Vary"]) == (
        200,
        "gzip",
        "Accept-Encoding",
    )
    assert gzip.decompress(packed.body) == plain.body
    again = api.get(path, GZIP | {"If-None-Match": packed.headers["ETag"]})
    assert (again.status, again.body) == (304, b"")
    assert api.get(path, {"If-None-Match": packed.headers["ETag"]}).body == plain.body


@pytest.mark.parametrize("origins", [("*",), ("https://game.example",), ("https://other.example",)])
def test_any_origin_may_load_the_table_s_script_without_a_key(origins):
    app = create_app(Settings(cors_origins=origins, api_keys=("a-key-that-is-long-enough",)))
    response = app.test_client().get("/skerry-table.js", headers={"Origin": "https://game.example"})
    assert (response.status_code, response.headers.getlist("Access-Control-Allow-Origin")) == (200, ["*"])
    assert "javascript" in response.content_type


def test_a_part_of_a_file_can_be_asked_for(api):
    reply = api.get(BUNDLE, {"Range": "bytes=100000-"})
    assert (reply.status, reply.body) == (206, (SWAGGER_UI / "swagger-ui-bundle.js").read_bytes()[100_000:])
    assert "javascript" in reply.headers["Content-Type"]
    assert api.get(BUNDLE, {"Range": "bytes=99999999-"}).problem == (416, "requested_range_not_satisfiable")


def test_a_file_is_refused_to_a_caller_that_insists_on_another_version(api):
    assert api.get(BUNDLE, {"If-Match": '"other"'}).problem == (412, "precondition_failed")


@pytest.mark.parametrize("path", ["/playground/../docs.html", "/playground/%2e%2e/docs.html", "/docs/%00", "/docs/x"])
def test_only_the_pages_own_files_are_served(api, path):
    assert api.get(path).problem == (404, "not_found")


@pytest.mark.parametrize(
    ("prefix", "path", "page"),
    [
        ("", "/docs/", "/docs"),
        ("/a/b", "/docs/", "/a/b/docs"),
        ("/a/b", "", "/a/b/"),
        ("/a/b", "/playground/index.html", "/a/b/"),
    ],
)
def test_a_page_is_sent_to_the_address_from_which_its_links_work(prefix, path, page):
    response = create_app(Settings()).test_client().get(environ_overrides={"SCRIPT_NAME": prefix, "PATH_INFO": path})
    assert (response.status_code, urljoin(prefix + path, response.location)) == (308, page)


@contextmanager
def behind_nginx(server, folder):
    port = free_port()
    (folder / "nginx.conf").write_text(NGINX % (port, server.url))
    command = [program("nginx", "/usr/sbin/nginx"), "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"]
    with running(command, port) as nginx:
        yield f"{nginx.url}/skerry/"


@pytest.mark.e2e
@pytest.mark.slow
def test_the_pages_work_under_a_prefix_behind_nginx(server, tmp_path):
    with behind_nginx(server, tmp_path) as root, chromium() as browser:
        page, responses = browser.new_page(), []
        page.on("response", lambda response: responses.append(response))
        for file in (STATIC / "playground").iterdir():
            assert page.request.get(f"{root}playground/{file.name}").ok, file.name

        others = [f"playground/{path.name}" for path in (STATIC / "playground").glob("*.html") if path.stem != "index"]
        for path in ["", *others]:
            with page.expect_response(lambda response: "/v1/games" in response.url):
                page.goto((root + path).removesuffix("/"))
            page.wait_for_load_state("networkidle")
            for link in page.eval_on_selector_all("a[href]", "links => links.map(link => link.href)"):
                assert not link.startswith("http") or page.request.get(link).ok, link

        page.goto(f"{root}docs/")
        operation = page.locator(".opblock", has=page.locator('[data-path="/v1/games/entdecker/new"]'))
        operation.locator(".opblock-summary-control").click()
        operation.get_by_role("button", name="Try it out").click()
        with page.expect_response(lambda response: response.request.method == "POST") as tried:
            operation.get_by_role("button", name="Execute").click()
        assert (tried.value.url, tried.value.json()["state"]["game"]) == (f"{root}v1/games/entdecker/new", "entdecker")
        assert [response.url for response in responses if response.status >= 400] == []
