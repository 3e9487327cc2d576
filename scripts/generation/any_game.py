"""The types behind `skerry.game(id)`: what the games' own types have in common.

`IslandsTurn` and `EntdeckerTurn` give `AnyTurn`, and so on down. A client keeps the fields that its types don't list,
so a state or an action passes through whole, even one of a game that is newer than the client.
"""

from generation.schemas import Json, common_fields, name_of, properties_of, reference

ANY = "any"
ANY_ABOUT = "The routes of the game that has this id, with types that suit any game."
SEALED_ABOUT = "The routes of sealed games, whose players hold tickets instead of states."

# These types keep only the listed fields. Today's games share more by chance, which a third game need not have.
_ONLY = {
    "State": ("game", "format", "ply", "chance", "resigned", "view"),
    "View": ("spectator", "seat"),
    "SetupOptions": (),
}
_ABOUT = {
    "Action": "An action of any game. Post it back as it came.",
    "Event": "An event of any game.",
    "Game": "The description of any game.",
    "SetupOptions": "The options of any game, by the names that `describe` lists.",
    "State": "A state of any game, or a view of one. Post it back as it came.",
}


class AnyGame:
    """Adds the types of any game to `schemas`. A game's own types are those whose names have one of `prefixes`."""

    def __init__(self, schemas: Json, prefixes: list[str]) -> None:
        self._schemas, self._prefixes = schemas, prefixes

    def declare(self, name: str) -> str:
        """Add the `Any` type for a game's type, and return its name. A type that all games share keeps its own name."""
        kind = self._kind(name)
        if kind is None:
            return name
        shared = ANY.title() + kind
        if shared not in self._schemas:
            self._schemas[shared] = self._object(kind, [self._schemas[prefix + kind] for prefix in self._prefixes])
        return shared

    def _kind(self, name: str) -> str | None:
        return next((name.removeprefix(prefix) for prefix in self._prefixes if name.startswith(prefix)), None)

    def _object(self, kind: str, per_game: list[Json]) -> Json:
        about = _ABOUT.get(kind) or shared_sentences([each.get("description", "") for each in per_game])
        variants = [
            self._schemas[name_of(variant)] for each in per_game for variant in each.get("oneOf", ())
        ] or per_game
        fields = {
            key: field
            for key in common_fields(variants)
            if key in _ONLY.get(kind, [key]) and (field := self._field([properties_of(each)[key] for each in variants]))
        }
        required = [key for key in fields if all(key in each.get("required", ()) for each in variants)]
        return {"type": "object", "description": about, "properties": fields, "required": required}

    def _field(self, per_game: list[Json]) -> Json | None:
        """Merge the games' versions of a field. Return None if its type differs between them."""
        if len({self._kind(name) or name for name in map(name_of, per_game)}) > 1:
            return None
        first, name = per_game[0], name_of(per_game[0])
        about = shared_sentences([each.get("description", "") for each in per_game])
        if name in self._schemas:
            target = reference(self.declare(name))
            return {"allOf": [target], "description": about} if about else target
        field = {key: value for key, value in first.items() if all(each.get(key) == value for each in per_game)}
        if name == "array":
            field["items"] = self._field([each["items"] for each in per_game])
            if field["items"] is None:
                return None
        return field | ({"description": about} if about else {})


def shared_sentences(texts: list[str]) -> str:
    """Return the sentences that all the texts have."""
    first, *others = [[sentence.removesuffix(".") for sentence in text.split(". ") if sentence] for text in texts]
    return " ".join(f"{sentence}." for sentence in first if all(sentence in other for other in others))
