"""Headless Chromium."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.processes import program


@contextmanager
def chromium():
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        try:
            yield browser
        finally:
            browser.close()
