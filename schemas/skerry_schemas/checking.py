"""The fast check: a msgspec type, derived from a marshmallow field, that accepts exactly the same data."""

from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, defstruct

from skerry_schemas.fields import Amount, Block, Field, Flag, ListOf, Name, Text, Union, Whole


def type_for(field: Field) -> Any:
    match field:
        case Whole():
            return Annotated[int, Meta(ge=field.low, le=field.high)]
        case Flag():
            return bool
        case Text():
            return Annotated[str, Meta(min_length=field.shortest, max_length=field.longest, pattern=field.pattern)]
        case Name() | Amount():
            return Literal[field.values]
        case ListOf(most=int()):
            item: Any = type_for(field.item)
            return Annotated[list[item], Meta(min_length=field.least, max_length=field.most)]
        case Block():
            return _struct(field, None)
        case Union():
            return reduce(or_, [_struct(variant, tag) for tag, variant in field.variants.items()])
        case _:
            raise TypeError(f"A request cannot hold the field {field.name}: it has no bound.")


@cache
def _struct(block: Block, tag: str | None) -> type[Struct]:
    members = [
        (name, type_for(field)) if field.required else (name, type_for(field), UNSET)
        for name, field in block.fields.items()
        if not (tag and name == "type")
    ]

    def check_together(struct: Struct) -> None:
        if lacking := block.lacking([name for name in block.schema.together if getattr(struct, name) is not UNSET]):
            raise ValueError(lacking)

    return defstruct(
        type(block.schema).__name__,
        members,
        namespace={"__post_init__": check_together} if block.schema.together else {},
        tag=tag,
        kw_only=True,
        forbid_unknown_fields=True,
        gc=False,
    )
