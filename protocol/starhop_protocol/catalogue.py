"""Every message by its `t`, and the JSON Schema that other languages' clients are written from."""

import json
from types import ModuleType
from typing import Any, TypeVar

from pydantic.json_schema import models_json_schema

from starhop_protocol import VERSION, events, replies, requests
from starhop_protocol.message import Model

M = TypeVar("M", bound=Model)


def _by_name(module: ModuleType, base: type[M]) -> dict[str, type[M]]:
    kinds = [k for k in vars(module).values() if isinstance(k, type) and issubclass(k, base)]
    names = [kind.model_fields["t"] for kind in kinds]
    return {t.default: kind for t, kind in zip(names, kinds, strict=True) if not t.is_required()}


REQUESTS = _by_name(requests, requests.Request)
EVENTS = _by_name(events, events.Event)


def schema() -> dict[str, Any]:
    """Any one frame. `x-replies` names the shape of each request's `ok`."""
    answers = dict.fromkeys(kind.reply for kind in REQUESTS.values())
    groups: dict[str, list[type[Model]]] = {
        "AnyRequest": [*REQUESTS.values()],
        "AnyReply": [*answers, replies.Error],
        "AnyEvent": [*EVENTS.values()],
    }
    kinds = [kind for group in groups.values() for kind in group]
    references, document = models_json_schema([(kind, "validation") for kind in kinds])
    definitions = document["$defs"]
    for name, group in groups.items():
        members = [references[kind, "validation"] for kind in group]
        for member in members:
            definition = definitions[member["$ref"].rpartition("/")[2]]
            # These have defaults for Python's convenience, but a frame must carry them.
            always = [field for field in ("t", "id", "v") if field in definition["properties"]]
            definition["required"] = sorted({*always, *definition.get("required", [])})
        definitions[name] = {"anyOf": members}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Starhop wire, version {VERSION}",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in groups],
        "x-replies": {t: references[k.reply, "validation"] for t, k in REQUESTS.items()},
        "$defs": definitions,
    }


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
