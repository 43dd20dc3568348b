"""The rules and the advice, as the help shows them. A line that starts with # is a heading."""

from starhop_engine import Rules

OPTIONS = {
    "play_on": "After the winner, the others play on for second place, third and so on.",
    "super_hops": "A hop may cross one distant marble, landing just as far behind it.",
    "anti_blocking": "Marbles stay once home, and a home is full even with a stranger in it.",
    "teams": "Opposite seats are partners. Once you are home, you move your partner's marbles.",
    "capture": "An opponent's marble that you hop leaves the board. The last with marbles wins.",
    "marbles": "With 15 marbles, each start and home takes in the next row of five.",
    "sets": "Each seat runs several colours, and moves one marble of any of them a turn.",
    "board": "A smaller board: the rhombus for two seats, or the diamond for three.",
}

_RULES = """\
# The race
Be first to bring all your marbles across the star into the opposite point: your home.

# A move
Either step to an empty hole next door, or hop over one marble beside you, of any colour, into \
the empty hole behind it. After a hop you may hop again, in any direction, and stop when you \
like. A chain never lands twice on one hole. Nothing is removed, and every hole is open to all.

# The end
When someone is home, the others are placed by the distance that they have left. After 50 rounds \
in which nobody gets nearer home, the game ends and everyone is placed that way.

# Holes
A hole's name is its row, a to q, and its place in that row. Names stay put when the board turns."""

HOW_TO_WIN = """\
# Build ladders
Leave marbles in a line with single gaps, and the next one crosses the board in a turn. Anyone's \
marbles will do, so watch what you build for others.

# Keep together
Marbles that travel as a group always have something to hop.

# Leave no stragglers
A marble left alone has to walk, one hole a turn. Bring up the hindmost while it still can hop.

# Fill the tip first
Send the first arrivals deep into your home, or they block the door for the rest.

# Stop a chain early
The longest chain is not always the best. Stop where you make a rung for your next marble.

# Open with the sidewinder
Step a front corner marble outwards: n1-m5 or n4-m9 from point 0. Then hop the rest over it."""


def unusual_rules(rules: Rules) -> list[str]:
    return [OPTIONS[name] for name in rules.changes() if name in OPTIONS]


def rules_page(rules: Rules) -> str:
    """What is unusual about this game comes first."""
    unusual = "\n".join(unusual_rules(rules))
    return f"# In this game\n{unusual}\n\n{_RULES}" if unusual else _RULES
