// The rules and options of a room. The server refuses a bad mix, and says why.

import { line, tell } from "../net/line.js";
import { isHost } from "../net/room.js";
import { card, select, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capital, named, RULES, unusualRules } from "../words.js";

/** @type {Choice<number>[]} */
const PACES = [
	[0, "Instant"],
	[300, "Quick"],
	[700, "Normal"],
	[1500, "Slow"],
];
/** @type {Choice<number>[]} */
const TIMERS = [
	[0, "None"],
	[15, "15 seconds"],
	[30, "30 seconds"],
	[60, "1 minute"],
	[300, "5 minutes"],
	[86400, "1 day"],
];

/** @param {State} state @param {string} name @param {unknown} value */
export const changeRule = ({ rules }, name, value) =>
	tell("configure", { rules: { ...rules, [name]: value } });

/** @param {Rules} rules */
export const ruleNotes = (rules) =>
	unusualRules(rules).map(({ label, text }) => h("small", h("strong", `${label}. `), text));

/** @param {State} state */
export function setUp(state) {
	const { options, seats } = state;
	const lock = { disabled: !isHost(state) };
	const rules = Object.entries(RULES).map(([name, { label, text, values }]) => {
		const words = [label, h("small", text)];
		const change = (/** @type {unknown} */ value) => changeRule(state, name, value);
		const choices = values?.map((value) => /** @type {const} */ ([value, capital(`${value}`)]));
		return choices
			? select(words, choices, state.rules[name], change, lock)
			: toggle(words, !!state.rules[name], change, lock);
	});
	/** @type {Choice<number | string>[]} */
	const starters = seats.map(({ name }, seat) => [seat, name ?? `Seat ${seat + 1}`]);
	return [
		card("Rules", rules),
		card(
			"Options",
			select(
				"First move",
				[...starters, ["random", "Random"]],
				options.first,
				setter("first"),
				lock,
			),
			select("Turn timer", TIMERS, options.timer, setter("timer"), lock),
			select("Campers for free seats", named(line.levels), options.fill, setter("fill"), lock),
			toggle("Allow hints", options.hints, setter("hints"), lock),
			toggle("Allow undo", options.undo, setter("undo"), lock),
			liveOptions(options, lock),
		),
	];
}

/** Those that the host can still change during a game. @param {Options} options @param {Props} [lock] */
export const liveOptions = ({ pace, listed }, lock) => [
	select("Campers' pace", PACES, pace, setter("pace"), lock),
	toggle("List in open rooms", listed, setter("listed"), lock),
];

/** @param {keyof Options} name */
const setter = (name) => (/** @type {unknown} */ value) => tell("configure", { [name]: value });
