"""The order of the C# methods' arguments. C# lets a caller pass any argument by place, so each keeps its place."""

from generation.any_game import ANY
from generation.contract import Route

TOKEN = "cancellation_token"

# By route. A field that its row lacks comes after the row. Add it to the row's end before it is released.
ORDER = {
    "listGames": f"language {TOKEN}",
    "health": TOKEN,
    "describe": f"language {TOKEN}",
    "new": f"players seed chance first_seat options views language names {TOKEN}",
    "actions": f"state language names {TOKEN}",
    "validate": f"state action seat language names {TOKEN}",
    "apply": f"state action seat views language names {TOKEN}",
    "score": f"state language names {TOKEN}",
    "view": f"state seat language names {TOKEN}",
    "replay": f"moves setup state views language names resigned {TOKEN} forced forced_types result",
    f"{ANY}/replay": f"moves language names setup state resigned views {TOKEN} forced forced_types result",
    "advance": f"state action seat bots forced seed views language names {TOKEN}",
    "history": f"moves language names setup state resigned seat since states {TOKEN} forced forced_types",
    "resign": f"state seat views language names {TOKEN} reason",
    "suggest": f"state bot seed top {TOKEN}",
    "render": f"state seat format language names {TOKEN}",
    "scoreSheet": f"players pairs language names {TOKEN}",
    "sealed/new": f"players options first_seat seed bots seconds_to_move language {TOKEN} forced",
    "sealed/join": f"ticket claim seat name language {TOKEN}",
    "sealed/view": f"ticket language {TOKEN}",
    "sealed/play": f"ticket action language {TOKEN}",
    "sealed/resign": f"ticket language {TOKEN}",
    "sealed/history": f"ticket since states language {TOKEN}",
    "sealed/version": f"id {TOKEN} after",
}


def row_of(tag: str, route: Route) -> list[str]:
    """Return the arguments of a route that have a fixed place. A new route has none."""
    name = "sealed/" * route.is_sealed + route.name
    return ORDER.get(f"{tag}/{name}", ORDER.get(name, "")).split()


def arguments_of(tag: str, route: Route) -> list[str]:
    """Return the names of all a route's arguments, in order, with the cancellation token among them."""
    names = [*(parameter.name for parameter in route.parameters), TOKEN]
    return [name for name in dict.fromkeys([*row_of(tag, route), *names]) if name in names]
