"""Prints constraints that hold each dependency at its lower bound in pyproject.toml.

Other packages stay as constraints.txt pins them, so that no new release can change the result.
"""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# numba and pydantic each choose their own.
COMPANIONS = {"llvmlite", "pydantic-core"}


def name_of(requirement: str) -> str:
    return re.split(r"[^\w-]", requirement)[0].lower().replace("_", "-")


def main() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    bounds = {
        name_of(requirement): bound[1]
        for requirement in project["dependencies"]
        if (bound := re.search(r">=([\d.]+)", requirement.partition(";")[0]))
    }
    for name, version in bounds.items():
        print(f"{name}=={version}")
    for line in (ROOT / "constraints.txt").read_text().splitlines():
        if name_of(line) not in {"", *bounds, *COMPANIONS}:
            print(line)


if __name__ == "__main__":
    main()
