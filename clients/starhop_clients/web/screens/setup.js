// The rules and options of a room. The server refuses a bad mix, and says why.

import { refusalOf } from "../net/channel.js";
import { ask, complain, line, tell } from "../net/line.js";
import { isHost, room } from "../net/room.js";
import { card, segments, select, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/screen.js";
import { capital, named, RULES, TABLE_SIZES, unusualRules, withRuleLabels } from "../words.js";

/** @type {Choice<number>[]} */
const PACES = [
	[0, "At once"],
	[300, "Brisk"],
	[700, "Easy"],
	[1500, "Slow"],
	[3000, "Sleepy"],
];
/** @type {Choice<number>[]} */
const TIMERS = [
	[0, "None"],
	[15, "15 seconds"],
	[30, "30 seconds"],
	[60, "1 minute"],
	[120, "2 minutes"],
	[300, "5 minutes"],
];

/** @param {number} size @param {(size: number) => unknown} change */
export const sizePicker = (size, change) =>
	segments(
		"Players",
		TABLE_SIZES.map((each) => [each, each]),
		size,
		change,
	);

/** Campers give way to people who would be left standing. @param {State} state @param {number} size */
export function resized({ seats }, size) {
	const kinds = Array.from({ length: size }, (_, at) => seats[at]?.kind ?? "human");
	const isShort =
		kinds.filter((kind) => kind === "human").length < seats.filter(({ player }) => player).length;
	return isShort ? kinds.fill("human") : kinds;
}

let changing = Promise.resolve();

/** The rules are sent whole, so each change waits for the last. @param {string} name @param {unknown} value */
export function changeRule(name, value) {
	changing = changing.then(() => (room.state ? fitRule(room.state, name, value) : undefined));
}

/**
 * If the rule needs another size of table, the first that the server accepts is taken.
 * @param {State} state @param {string} name @param {unknown} value
 */
async function fitRule(state, name, value) {
	const rules = { ...state.rules, [name]: value };
	try {
		await ask("configure", { rules });
	} catch (error) {
		const { code, message } = refusalOf(error);
		if (code !== "bad_setup") return complain(error);
		for (const size of TABLE_SIZES) {
			const reply = await ask("configure", { rules, seats: resized(state, size) }).catch(refusalOf);
			if (!(reply instanceof Error)) return notify(`That is played with ${size} seats.`);
		}
		notify(withRuleLabels(message));
	}
}

/** @param {Rules} rules */
export const ruleNotes = (rules) =>
	unusualRules(rules).map(({ label, text }) => h("small", h("strong", `${label}. `), text));

/** @param {State} state */
export function setUp(state) {
	const { options, seats } = state;
	const lock = { disabled: !isHost(state) };
	const rules = Object.entries(RULES).map(([name, { label, text, values }]) => {
		const words = [label, h("small", text)];
		const change = (/** @type {unknown} */ value) => changeRule(name, value);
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
			select("Spare campers", named(line.levels), options.fill, setter("fill"), lock),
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
