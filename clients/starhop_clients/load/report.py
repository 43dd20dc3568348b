"""What a load test measured."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True)
class Samples:
    people: list[float] = field(default_factory=list)
    """Seconds from sending a move to its arrival at the opponent."""
    campers: list[float] = field(default_factory=list)
    """Seconds from a person's move to the camper's answer."""
    hops: int = 0
    games: int = 0
    errors: Counter[str] = field(default_factory=Counter)

    def summary(self, seconds: float) -> dict[str, Any]:
        return {
            "seconds": round(seconds, 1),
            "moves_a_second": round((len(self.people) + len(self.campers)) / seconds, 1),
            "hops_a_second": round(self.hops / seconds, 1),
            "games": self.games,
            "people": percentiles(self.people),
            "campers": percentiles(self.campers),
            "errors": dict(self.errors),
        }


def percentiles(seconds: list[float]) -> dict[str, float] | None:
    if not seconds:
        return None
    ordered = sorted(seconds)
    ranks = {"p50_ms": 0.5, "p90_ms": 0.9, "p99_ms": 0.99, "max_ms": 1}
    at = {name: ordered[min(len(ordered) - 1, int(q * len(ordered)))] for name, q in ranks.items()}
    return {"moves": len(ordered)} | {name: round(value * 1000, 2) for name, value in at.items()}
