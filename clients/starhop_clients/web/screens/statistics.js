// Your results, by camper level and by table size.

import { ask, complain } from "../net/line.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/screen.js";
import { capital } from "../words.js";

/** @type {Choice<keyof Tally>[]} */
const COLUMNS = [
	["played", "Played"],
	["won", "Won"],
	["streak", "Streak"],
	["best_streak", "Best streak"],
	["fewest_moves", "Fewest moves"],
	["longest_chain", "Longest chain"],
];

export async function openStatistics() {
	const stats = await ask("stats").catch(complain);
	if (stats)
		openSheet("Statistics", () =>
			stats.overall.played
				? table(stats)
				: h("p", "Finish a game, and your results will show here."),
		);
}

/** @param {Statistics} statistics */
function table({ overall, levels, tables }) {
	const row = (/** @type {string} */ name, /** @type {Tally} */ tally) =>
		h(
			"tr",
			h("th", { scope: "row" }, name),
			COLUMNS.map(([field]) => h("td", tally[field] ?? "–")),
		);
	return h(
		"table",
		h(
			"thead",
			h(
				"tr",
				h("td"),
				COLUMNS.map(([, label]) => h("th", { scope: "col" }, label)),
			),
		),
		h("tbody", row("Overall", overall)),
		h(
			"tbody",
			Object.entries(levels).map(([level, tally]) => row(capital(level), tally)),
		),
		h(
			"tbody",
			Object.entries(tables).map(([size, tally]) => row(`${size} seats`, tally)),
		),
	);
}
