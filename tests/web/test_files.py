import gzip
import re
from pathlib import Path

import starhop_clients
from starhop_protocol import catalogue
from tests.support.processes import fetch

WEB = Path(starhop_clients.__file__).with_name("web")
WEIGHT_LIMIT = 150_000


def test_all_that_is_served_weighs_under_the_limit_even_uncompressed(server):
    names = [file.relative_to(WEB).as_posix() for file in WEB.rglob("*.*") if file.suffix != ".ts"]
    sent = [fetch(f"{server.url}/static/{name}", Accept_Encoding="gzip")[2] for name in names]
    weight = sum(len(gzip.decompress(body)) for body in sent)
    print(f"{len(sent)} files: {weight} bytes, {sum(map(len, sent))} as sent")
    assert weight < WEIGHT_LIMIT


def test_the_pages_types_name_only_fields_that_the_wire_has():
    shapes = catalogue.schema()["$defs"]
    types = (WEB / "types/wire.d.ts").read_text()
    declared = dict(re.findall(r"^interface (\w+)[^{]*\{(.*?)^\}", types, re.M | re.S))
    assert declared.keys() - shapes.keys() == {"Standing", "Replies"}
    for name in declared.keys() & shapes.keys():
        assert set(re.findall(r"^\t(\w+):", declared[name], re.M)) <= {*shapes[name]["properties"]}


async def test_every_camper_has_a_face(server, connect):
    ann = await connect(server)
    state = await ann.create(["gentle"] * 6)
    faces = {face.stem.capitalize() for face in (WEB / "faces").iterdir()}
    assert {seat.name for seat in state.seats} == faces
