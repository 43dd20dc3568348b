// Reads tables as JSON, and prints whether each can be played and what the page would make of it.

import { json } from "node:stream/consumers";
import { canPlay, fitted } from "../../../clients/starhop_clients/web/variants.js";

const answers = (await json(process.stdin)).map((table) => ({
	canPlay: canPlay(table.rules, table.seats),
	fitted: fitted(table, {}),
}));
console.log(JSON.stringify(answers));
