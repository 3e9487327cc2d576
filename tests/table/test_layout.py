"""All can be read and reached at three sizes, and the table is a good guest on a page."""

import pytest

from tests.table.online import invitation, tag
from tests.table.positions import ENTDECKER, ISLANDS, phase, position
from tests.table.screen import CHOICES, SIZES, expect
from tests.table.screens import prepare, show

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

TABLE = f'<skerry-table game="{ENTDECKER}" seats="human human" seed="lagoon"></skerry-table>'
HIDDEN_HEIGHT = "box => box.scrollHeight - box.clientHeight"


@pytest.fixture
def phone(visit, sealing):
    return visit(SIZES["phone"], sealing.url)


def test_a_laptop_shows_the_whole_table_of_four(visit, site):
    screen = prepare(visit(SIZES["laptop"]), site)
    show(screen, "start", None)
    assert screen["#stage"].evaluate(HIDDEN_HEIGHT) == 0


def test_a_phone_shows_every_kind_of_purchase_and_whole_lines_of_the_log(phone, site):
    show(prepare(phone, site), "buy", None)
    assert all(phone.in_sight(f"fieldset:nth-of-type({group}) button") for group in (1, 2))
    assert phone["#log"].evaluate("log => [log.clientHeight % 18, log.scrollHeight % 18]") == [0, 0]
    visible = phone[f"{CHOICES}:visible"].count()
    phone.click(".unfold")
    expect(phone[f"{CHOICES}:visible"]).to_have_count(phone[CHOICES].count())
    assert visible == 6 < phone[CHOICES].count()


def test_the_keys_reach_every_move_of_a_folded_list(visit, site):
    screen = prepare(visit(), site)
    show(screen, "buy", None)
    screen["skerry-table"].evaluate("table => table.focus()")
    reached = set()
    for _ in range(screen[CHOICES].count()):
        screen.key("ArrowLeft")
        reached.add(screen["[aria-pressed=true]:visible"].get_attribute("value"))
    assert len(reached) == screen[CHOICES].count()


def test_on_a_phone_the_name_above_an_island_is_its_owner_s(phone, site):
    record, _ = position(ISLANDS, ("human", "easy", "easy"), phase("take", 20))
    prepare(phone, site).page.evaluate("document.body.append(document.createElement('skerry-table'))")
    phone.set(record=record, seats=record["seats"]).settled()
    for seat, name in [(1, "Bo"), (2, "Cy")]:
        placed = [
            at for at, move in enumerate(record["moves"]) if (move["seat"], move["action"]["type"]) == (seat, "place")
        ]
        phone["#timeline"].fill(str(placed[-2] + 1))
        expect(phone["#summary"]).to_contain_text(name)


def test_a_phone_shows_the_whole_game_of_each_example(phone, site):
    prepare(phone, site)
    for name, panel in [("grid", "grid"), ("grid-over", "grid"), ("pig", "text"), ("liars-dice", "grid")]:
        show(phone, name, None)
        expect(phone[f"#stage [data-panel={panel}]"]).to_be_in_viewport(ratio=0.95)


def test_french_has_no_two_like_buttons_in_the_question_of_undo(visit, site):
    screen = prepare(visit(), site, "fr")
    show(screen, "undo", None)
    words = [text.strip() for text in screen["#undo, dialog button"].all_inner_texts()]
    assert len(set(words)) == len(words) == 3


def test_it_never_widens_a_grid_or_flex_page_and_fills_a_parent_that_fits_its_content(visit, phone, site):
    for style in ("display: grid", "display: flex", "display: grid; place-content: center"):
        phone.embed(site, f'<main style="{style}"><div>{TABLE}</div></main>').settled()
        assert phone["skerry-table"].bounding_box()["width"] == 390 - 2 * 8, style
    laptop = visit(SIZES["laptop"]).embed(site, f'<div style="width: fit-content">{TABLE}</div>')
    laptop.settled()
    assert laptop["skerry-table"].bounding_box()["width"] == 640


def test_a_swipe_scrolls_a_long_page_until_the_player_touches_the_table(phone, site):
    phone.embed(site, f'{TABLE}<hr style="height: 300vh">').settled()
    devtools = phone.page.context.new_cdp_session(phone.page)

    def swipe_up(selector):
        phone.page.evaluate("scrollTo(0, 0)")
        phone["#stage"].evaluate("stage => stage.scrollTop = 0")
        x, y, _, height = phone[selector].bounding_box().values()
        for kind, rise in [("Start", 0), *(("Move", rise) for rise in range(10, 90, 10))]:
            finger = {"x": x + 20, "y": y + height - 5 - rise}
            devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [finger]})
        phone.page.wait_for_function("stage => scrollY + stage.scrollTop > 0", arg=phone["#stage"].element_handle())
        devtools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
        return phone.page.evaluate("scrollY") > 0

    assert [swipe_up(part) for part in ("#stage", "#log", "#choices")] == [True] * 3
    phone.page.evaluate("scrollTo(0, 0)")
    phone.click("#prompt")
    assert not swipe_up("#stage") and phone["#stage"].evaluate("stage => stage.scrollTop") > 0


def test_join_works_in_a_sandboxed_frame_without_forms(phone, site, sealing):
    phone.embed(site, tag(invitation(sealing)))
    (site.folder / "index.html").rename(site.folder / "frame.html")
    phone.embed(site, '<iframe sandbox="allow-scripts" src="frame.html" width="370" height="700"></iframe>')
    frame = phone.page.frame_locator("iframe")
    frame.locator("#join input").fill("Ada")
    frame.locator("#join button").tap()
    expect(frame.locator("#seated li:has(mark) bdi")).to_have_text("Ada")


def test_a_table_waits_quietly_for_its_view(screen, site):
    screen.page.clock.install()
    screen.embed(site, f'<skerry-table></skerry-table><skerry-table game="{ISLANDS}"></skerry-table>')
    expect(screen["#idle"]).to_have_text(["Waiting for a game…"] * 2)
    screen.page.clock.run_for(60_000)
    assert (screen.page.evaluate("heard"), screen[".notice"].count()) == ([], 0)
