"""What a page that knows no game needs of a picture: keys, actions, previews, changed parts and panels."""

from xml.etree import ElementTree

import pytest
from msgspec import to_builtins

from tests.entdecker.table import engine_state, position
from tests.pictures.reading import SMALLEST_AND_LARGEST, by_key, figures, highlights, parts, render, turns
from tests.support.games import REFEREES

ENTDECKER = REFEREES["entdecker"]


def labels_of(game, turn):
    return REFEREES[game].turn(turn.state, language="en").labels


def wanted_parts(game, turn, action):
    """The parts of an action by their name and data attributes, as docs/pictures.md lists them: the main one first."""
    state, fields = turn.state, to_builtins(action)
    kind = fields.pop("type")
    if game == "1001-islands":
        if kind == "place":
            return [{"part": "cell", "seat": turn.to_move, "row": state.pile, **fields}]
        return [{"part": {"choose_pile": "pile", "hide": "slot", "take": "slot", "nominate": "player"}[kind], **fields}]
    recalled = [{"part": "cell", **fields["from_tile"]}] if "from_tile" in fields else []
    recalled += [{"part": "space", **fields["from_path"]}] if "from_path" in fields else []
    match kind:
        case "start" | "score_island":
            return [{"part": "cell", "x": action.x, "y": action.y}]
        case "place":
            return [{"part": "cell", "x": action.x, "y": action.y}, {"part": "rotation", "edges": action.edges}]
        case "land":
            supply = {"part": "supply", "seat": turn.to_move, "unit": action.unit}
            return [{"part": "cell", "x": state.voyage.x, "y": state.voyage.y}, supply, *recalled]
        case "send_scout":
            return [{"part": "path", "path": action.path}, *recalled]
        case "buy":
            return [{"part": "source", "source": action.source}]
        case "draw" | "pick":
            return [{"part": "stack" if kind == "draw" else "pattern", **fields}]
    return []


def assert_actions_are_marked(game, turn, format="svg"):
    drawn = parts(render(game, turn.state, turn.to_move, format))
    assert len({part["key"] for part in drawn}) == len(drawn)
    expected, labels = {}, labels_of(game, turn)
    for index, action in enumerate(turn.actions):
        keys = []
        for wanted in wanted_parts(game, turn, action):
            wanted = {name: str(value) for name, value in wanted.items()}.items()
            (key,) = [part["key"] for part in drawn if wanted <= part.items()]
            keys.append(key)
            expected[key] = f"{expected.get(key, '')} {index}".strip()
        assert labels[index].part == next(iter(keys), None)
        assert labels[index].preview in (None, *(part["key"] for part in drawn))
    assert {part["key"]: part["actions"] for part in drawn if "actions" in part} == expected


@pytest.mark.parametrize(("game", "players"), SMALLEST_AND_LARGEST)
def test_each_part_lists_the_actions_that_it_stands_for(game, players):
    for index, turn in enumerate(highlights(game, players)):
        assert_actions_are_marked(game, turn, ("svg", "flat_svg")[index % 2])


def test_a_scout_that_must_be_taken_back_is_marked_where_it_stands():
    drawing = """
        2            5
      7 LSSS:scout0  LSSS*
    """
    state = engine_state(position(drawing, jungle={0: "0" * 9, 1: "0" * 8, 2: "10"}))
    turn = ENTDECKER.turn(state)
    assert any(getattr(action, "from_tile", None) for action in turn.actions)
    assert any(getattr(action, "from_path", None) for action in turn.actions)
    assert_actions_are_marked("entdecker", turn)


@pytest.mark.parametrize("game", REFEREES)
def test_only_the_mover_s_picture_has_actions(game):
    turn = turns(game, 2)[0]
    marked = ["data-actions" in render(game, turn.state, seat) for seat in (turn.to_move, 1 - turn.to_move, None)]
    assert marked == [True, False, False]


@pytest.mark.parametrize(("game", "players"), SMALLEST_AND_LARGEST)
def test_the_part_that_an_event_or_an_outcome_names_is_in_every_picture(game, players):
    """A page may show it long afterwards, so it is looked for on the first picture and on the last."""
    drawing, played = REFEREES[game].rules.drawing, turns(game, players, chance="manual")
    named = {drawing.event_part(event) for turn in played for event in turn.events}
    for turn in played:
        for outcome in turn.actions if turn.status == "chance" else ():
            named.update(drawing.action_parts(turn.state, outcome))
    always = by_key(render(game, played[0].state)).keys() & by_key(render(game, played[-1].state)).keys()
    assert len(named) > 25
    assert named - {None} <= always


@pytest.mark.parametrize("game", REFEREES)
def test_a_placed_tile_changes_the_part_that_its_action_stood_for(game):
    referee = REFEREES[game]
    turn = next(turn for turn in turns(game, 2) if turn.state.phase == "place")
    for action, label in zip(turn.actions, labels_of(game, turn), strict=True):
        assert referee.apply(turn.state, action, language="en").events[0].part == label.part is not None


@pytest.mark.parametrize(
    ("game", "kind", "shows"),
    [("1001-islands", "place", "symbols"), ("entdecker", "place", "edges"), ("entdecker", "land", "unit")],
)
def test_a_preview_shows_what_the_action_would_put_down(game, kind, shows):
    turn = next(turn for turn in turns(game, 2) if sum(action.type == kind for action in turn.actions) > 1)
    drawn = by_key(render(game, turn.state, turn.to_move))
    for action, label in zip(turn.actions, labels_of(game, turn), strict=True):
        key = label.preview
        assert (key is not None) == (action.type == kind)
        if key:
            (face,) = drawn[key].findall("*[@data-face]")
            if shows == "symbols":
                assert tuple(figures(face)) == turn.state.options.tile_set.symbols_on[turn.state.hand]
            elif shows == "unit":
                assert figures(face) == [action.unit]
            else:
                assert drawn[key].get("data-edges") == action.edges


@pytest.mark.parametrize("game", REFEREES)
@pytest.mark.parametrize("viewer", [None, 0, 1])
def test_a_page_can_find_the_viewer_s_panel_and_each_player_s_summary(game, viewer):
    picture = render(game, turns(game, 2)[0].state, viewer, names=["Ada", "Bo"])
    panels = ElementTree.fromstring(picture).findall("*[@data-panel]")
    assert [int(one.get("data-seat")) for one in panels if "data-own" in one.attrib] == [viewer] * (viewer is not None)
    assert [one.get("aria-label") for one in panels if one.get("data-summary")] == ["Ada", "Bo"]
    assert all(one.get("aria-label") for one in panels)
    assert {(one.get("data-columns"), one.get("width")) for one in panels} <= {("1", "420"), ("2", "848")}
