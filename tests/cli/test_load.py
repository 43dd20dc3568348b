import json
import subprocess

from tests.support.processes import STARHOP, free_port


def load(*arguments):
    return subprocess.run([*STARHOP, "load", *map(str, arguments)], capture_output=True, text=True)


def test_load_plays_people_and_campers_and_reports_what_it_measured(server):
    mix = ["--camper-share", 0.25, "--level", "gentle", "--watchers", 1, "--hop-share", 1]
    done = load(server.url, "--rooms", 4, "--rate", 400, "--seconds", 2, *mix, "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["connections"], report["errors"]) == (0, 11, {})
    assert report["people"]["p50_ms"] <= report["people"]["p99_ms"]
    assert report["campers"]["moves"] > 0
    assert "Playing" in done.stderr


def test_no_server_and_a_wrong_level_each_get_a_sentence(server):
    done = load(f"127.0.0.1:{free_port()}")
    assert (done.returncode, "no server is running" in done.stderr) == (1, True)
    assert "no level 'wizard'" in load(server.url, "--camper-share", 1, "--level", "wizard").stderr
