"""A script that holds one bot, and answers for it as `entrant_process.BotProcess` expects."""

import os
import pickle
import random
import sys

from starhop_cli.entrants import Forfeit, ask_bot, entrant_named
from starhop_cli.failure import BadUsage


def main(name: str) -> None:
    # The pipes move out of the bot's reach, even if it prints from C or reads its input.
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", 1, encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    try:
        entrant_named(name)
    except BadUsage as error:
        sys.exit(str(error))
    print("readyok", file=answers)
    for question in questions:
        game, seed = pickle.loads(bytes.fromhex(question))
        random.seed(seed)
        try:
            print("bestmove", *ask_bot(name, game), file=answers)
        except Forfeit as forfeit:
            print("bestmove none", forfeit, file=answers)


if __name__ == "__main__":
    main(sys.argv[1])
