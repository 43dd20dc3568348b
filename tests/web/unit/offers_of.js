// For test_offers.py: reads positions with their `legal`, and prints what the page makes of them.

import { readFileSync } from "node:fs";
import { choiceOf, offersOf } from "../../../clients/starhop_clients/web/play/offers.js";

const answers = JSON.parse(readFileSync(0, "utf8")).map(({ legal, board, chain }) => ({
	offers: [...offersOf(legal, board, chain)].map(([hole, { kind }]) => [hole, kind]),
	choices: board.map((_colour, hole) => choiceOf(legal, board, chain, hole)),
}));
console.log(JSON.stringify(answers));
