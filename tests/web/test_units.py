import re

from tests.web.node import UNIT, node


def test_the_pages_pure_modules():
    report = node("--test", "--test-reporter=tap", *sorted(UNIT.glob("*.test.js")))
    assert re.search(r"^# pass [1-9]", report, re.M)
