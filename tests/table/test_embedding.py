"""`<skerry-table>` on a page of another origin, which may do anything to it."""

import json
import re
import subprocess

import pytest

from tests.support import pages
from tests.support.processes import ROOT, SKERRY
from tests.table.positions import ENTDECKER, ISLANDS, phase, position
from tests.table.screen import CHOICES, PHONE, expect

pytestmark = pytest.mark.e2e

THREE = f'<skerry-table game="{ISLANDS}" seats="human human human" seed="lagoon" %s></skerry-table>'
ROUGH_CSS = """<style>
    html { font-size: 40px }
    * { font: italic 30px/3 serif !important; color: lime !important; letter-spacing: 5px; text-transform: uppercase;
        text-align: right; direction: rtl; white-space: pre; box-sizing: content-box; --ink: red; --paper: red }
    button, svg, div, p, section { display: none !important }
</style>"""
LOOK = """table => [...table.querySelectorAll("#prompt, #play, #log, [data-panel], fieldset button")].map((part) => {
    const [box, origin, style] = [part.getBoundingClientRect(), table.getBoundingClientRect(), getComputedStyle(part)];
    return [box.x - origin.x, box.y - origin.y, box.width, box.height].map(Math.round).concat(style.color, style.font);
})"""


def element_names():
    """What the comment of `<skerry-table>` lists, as pairs such as ("attr", "game")."""
    return re.findall(r"@(attr|prop|fires|slot|cssprop) (\S+)", (ROOT / "clients/table/src/element.ts").read_text())


def moves_heard(screen):
    return len(screen.heard("change")[-1]["record"]["moves"])


def test_the_manual_s_one_tag_plays_a_game_and_reports_it(screen, site):
    tag = re.search("<skerry-table.*", pages.examples("docs/table.md", "html")[0][0])[0]
    assert screen.embed(site, tag).set(pace=0).settled() == "choosing"
    before = moves_heard(screen)
    screen.play()
    change = screen.heard("change")[-1]
    assert change["record"]["moves"][before]["seat"] == change["view"]["state"]["view"]["seat"] == 0
    audit = subprocess.run([*SKERRY, "audit", "-"], input=json.dumps(change["record"]).encode(), capture_output=True)
    assert json.loads(audit.stdout)["legal"]


@pytest.mark.slow
def test_the_element_has_just_the_names_that_its_comment_lists(screen, site):
    screen.embed(site, THREE % "").settled()
    attributes, properties = screen["skerry-table"].evaluate(
        "({constructor}) => [constructor.observedAttributes, [...constructor.elementProperties.keys()]]"
    )
    listed = {kind: {name for each, name in element_names() if each == kind} for kind, _ in element_names()}
    assert (set(attributes), set(properties)) == (listed["attr"], listed["attr"] | listed["prop"])
    script = screen.page.request.get(f"{screen.url}/skerry-table.js").text()
    assert set(re.findall(r'"(skerry-(?!table)\w+)"', script)) == listed["fires"]
    assert set(re.findall(r'<slot name="(\w+)"', script)) == listed["slot"]
    assert set(re.findall(r"--skerry-[\w-]+", script)) == listed["cssprop"]
    manual = pages.text("docs/table.md")
    assert [name for _, name in element_names() if f"`{name}`" not in manual] == []


@pytest.mark.slow
def test_a_page_s_rough_css_changes_nothing_but_through_the_custom_properties(screen, site):
    looks = []
    for style in ("", ROUGH_CSS):
        screen.embed(site, style + THREE % 'style="width: 1000px"').settled()
        looks.append(screen["#table"].evaluate(LOOK))
    assert looks[0] == looks[1]
    screen.page.add_style_tag(content="body { --skerry-surface: rgb(1, 2, 3); --skerry-font: monospace }")
    expect(screen["#ask"]).to_have_css("background-color", "rgb(1, 2, 3)")
    expect(screen["#prompt"]).to_have_css("font-family", "monospace")


@pytest.mark.slow
@pytest.mark.parametrize("types", ["trusted-types lit-html", "the manual's, beside the page's own Lit"])
def test_it_works_under_a_strict_content_security_policy(screen, site, types):
    if "Lit" in types:
        types = re.search("`(trusted-types .*?)`", pages.text("docs/table.md"))[1]
        screen.page.add_init_script(
            "trustedTypes.createPolicy('lit-html', {createHTML: (text) => text})"
        )  # as Lit does
    site.headers["Content-Security-Policy"] = (
        f"default-src 'none'; script-src {screen.url}; connect-src {screen.url}; img-src 'self'; "
        f"require-trusted-types-for 'script'; {types}"
    )
    screen.embed(site, THREE % "").settled()
    screen.play()
    assert moves_heard(screen) == 1
    assert screen.in_sight("[data-panel=slots]") and screen.in_sight("#play")


@pytest.mark.slow
def test_moving_it_costs_nothing_and_removing_it_stops_it_without_losing_the_game(screen, site):
    screen.embed(site, f"{THREE % ''}<aside></aside>").settled()
    screen.play()
    prompt, requests = screen["#prompt"].inner_text(), []
    screen.page.on("request", lambda request: requests.append(request.url))
    screen.page.evaluate("document.querySelector('aside').append(window.kept = document.querySelector('skerry-table'))")
    screen.page.evaluate("async () => { await kept.updateComplete; kept.remove(); await kept.updateComplete }")
    assert requests == []
    screen.page.evaluate("document.body.append(kept)")
    expect(screen["#prompt"]).to_have_text(prompt)

    screen.set(seats="random random", pace=50)
    expect(screen["#toggle"]).to_be_visible()
    screen.page.evaluate("kept.remove()")
    requests.clear()
    screen.page.wait_for_timeout(600)
    assert requests == []


@pytest.mark.slow
def test_words_follow_their_attributes_and_a_new_game_follows_the_others(screen, site):
    screen.embed(site, THREE % 'names="Ada,Bo , Cy"', language="fr-CA").settled()
    screen.play()
    expect(screen["#prompt"]).to_contain_text(re.compile("^(Ada|Bo|Cy), prenez"))
    screen.page.evaluate("document.documentElement.lang = 'de'")
    screen["skerry-table"].evaluate("table => table.setAttribute('names', 'Di, Ed, Flo')")
    expect(screen["#prompt"]).to_contain_text(re.compile("^(Di|Ed|Flo), take"))
    assert moves_heard(screen) == 1
    screen.set(game="chess").set(game=ISLANDS).set(game=ENTDECKER, preset="boxed", options={"scenario": "open_sea"})
    expect(screen["h1"]).to_have_text("Entdecker")
    record = screen.heard("change")[-1]["record"]
    options = {"misfit": "discards_tile", "first_tile": "required", "scenario": "open_sea"}
    assert (record["moves"], record["setup"]["options"], screen[".notice"].count()) == ([], options, 0)
    assert record["setup"]["seed"] == "lagoon"


@pytest.mark.slow
def test_two_tables_share_nothing_and_keys_go_only_to_the_one_with_the_focus(screen, site):
    screen.embed(site, "<input>" + THREE % 'id="one"' + THREE % 'id="two" language="fr"')
    expect(screen["[data-status=choosing]"]).to_have_count(2)
    for focused in ("input", "#two"):
        screen[focused].first.evaluate("element => element.focus()")
        screen.key("ArrowRight")
        screen.key("Enter")
    expect(screen["#two #prompt"]).to_contain_text("prenez une tuile")
    expect(screen["#one #prompt"]).to_contain_text("choose the pile")
    assert [len(change["record"]["moves"]) for change in screen.heard("change")] == [0, 0, 1]
    assert screen.page.evaluate("localStorage.length") == 0


@pytest.mark.slow
def test_a_remembered_game_outlasts_a_reload_and_play_again_starts_another(screen, site):
    screen.embed(site, f'<skerry-table game="{ISLANDS}" seats="human easy" pace="0" remember="mine"></skerry-table>')
    screen.play()
    record = screen.heard("change")[-1]["record"]
    screen.page.reload()
    assert screen.heard("change")[0]["record"] == record
    screen.from_menu("#resign")
    screen.answer_yes()
    assert [over["view"]["scores"]["winners"] for over in screen.heard("over")] == [[1]]
    screen.click("#ask :text('Play again')")
    expect(screen["#table"]).to_have_attribute("data-status", "choosing")
    assert screen.heard("change")[-1]["record"]["setup"]["seed"] != record["setup"]["seed"]


@pytest.mark.slow
@pytest.mark.parametrize("device", [PHONE, {"viewport": {"width": 1366, "height": 768}}], ids=["phone", "desktop"])
def test_it_fits_a_box_of_320_px_and_never_scrolls_the_page(visit, site, device):
    record, _ = position(ENTDECKER, until=phase("buy", 20))
    page = (
        '<skerry-table style="width: 320px; margin-top: 60px" language="fr"></skerry-table><hr style="height: 200vh">'
    )
    screen = visit(device).embed(site, page).set(record=record, seats="human greedy", pace=0)
    screen.settled()
    box = screen["skerry-table"].bounding_box()
    screen.point(CHOICES)
    for selector in ("#help", "#more", "#stage > svg", "#back", "#forward", "#play"):
        part = screen[selector].bounding_box()
        assert box["x"] <= part["x"] and part["x"] + part["width"] <= box["x"] + 320, selector
    screen.click("#play")
    assert screen.settled() == "choosing"
    screen.click("#help")
    assert screen["dialog"].bounding_box()["width"] <= 320
    assert screen.page.evaluate("scrollY") == 0
