// What the page calls things. The server sends its own sentences for refusals and hints.

import { pathName } from "./board/holes.js";

/** @type {Record<string, string>} */
export const SHAPES = {
	red: "star",
	blue: "diamond",
	green: "triangle",
	yellow: "square",
	purple: "cross",
	orange: "heart",
};
export const PAINTS = Object.keys(SHAPES);
export const TABLE_SIZES = [2, 3, 4, 6];

/** @type {Record<Offer["kind"], string>} */
export const OFFERS = {
	movable: "can move",
	step: "step here",
	hop: "hop here",
	far: "chain to here",
	back: "go back here",
	held: "picked up",
};

/** The first of a rule's `values` is the standard one; a rule without any is on or off. @type {Record<string, { label: string, text: string, values?: (number | string)[] }>} */
export const RULES = {
	board: {
		label: "Board",
		text: "The rhombus seats two, the diamond three.",
		values: ["star", "rhombus", "diamond"],
	},
	marbles: { label: "Marbles", text: "Fifteen make a longer game for two.", values: [10, 15] },
	sets: { label: "Sets", text: "Each seat runs several colours.", values: [1, 2, 3] },
	play_on: { label: "Play on", text: "Play goes on for second place, third and so on." },
	teams: {
		label: "Teams",
		text: "Opposite seats are partners. Once you are home, you move your partner's marbles.",
	},
	super_hops: {
		label: "Super hops",
		text: "Hop a marble at any distance, and land as far behind it.",
	},
	capture: {
		label: "Capture",
		text: "A rival that you hop leaves the board. The last with marbles wins.",
	},
	anti_blocking: {
		label: "Anti-blocking",
		text: "Marbles stay once home, and a home is full even with a stranger in it.",
	},
};

/** @type {Record<string, string>} */
export const ENDINGS = {
	stalled: "The game stalled.",
	resigned: "The game ended by resignation.",
	agreed: "The game ended by agreement.",
};

/** @param {string} word */
export const capital = (word) => word.replace(/./, (first) => first.toUpperCase());

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} place */
export const ordinal = (place) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;

/** @param {(string | null)[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names.map(String));

/** @param {string[]} words @returns {Choice<string>[]} */
export const named = (words) => words.map((word) => [word, capital(word)]);

/** @param {Rules} rules */
export const raceUnit = (rules) => (rules.capture ? "Marbles left" : "Distance left");

/** The rules that differ from the standard game. @param {Rules} rules */
export const unusualRules = (rules) =>
	Object.entries(RULES)
		.filter(([name, { values }]) => rules[name] && rules[name] !== values?.[0])
		.map(([name, { label, text, values }]) => ({
			label: values ? `${label}: ${rules[name]}` : label,
			text,
		}));

/** The server's sentences call a rule by its name on the wire. @param {string} sentence */
export const withRuleLabels = (sentence) =>
	sentence.replace(/\w+_\w+/g, (name) => RULES[name]?.label ?? name);

/** @param {State} state */
export function headline({ phase, seats, places, to_move, yours, getting_ready }) {
	if (phase === "over") {
		const best = [...seats.keys()].filter((seat) => places[seat] === 1);
		const names = listed(best.map((seat) => seats[seat].name));
		if (best.length > 1) return `${names} share first place!`;
		return `${best}` === `${yours}` ? "You win!" : `${names} wins!`;
	}
	const { name, kind, stand_in, out } = seats[to_move ?? 0];
	if (yours.includes(to_move ?? -1) && !out)
		return yours.length > 1 ? `Your turn, ${name}` : "Your turn";
	if (getting_ready) return `${name} is getting ready`;
	return `${name} ${kind !== "human" || stand_in || out ? "is thinking" : "to move"}`;
}

/** @param {State} state @param {number} number */
export function seatNote({ seats, places, yours, seat }, number, tellsPlace = true) {
	const { kind, name, out, stand_in, present, bot } = seats[number];
	const place = places[number];
	if (out) return out;
	if (place && tellsPlace) return `${ordinal(place)} place`;
	if (kind !== "human") return kind;
	if (stand_in) return "camper playing";
	if (name && !present) return "away";
	if (yours.includes(number)) return number === seat ? "you" : "with you";
	return bot ? "bot" : "";
}

/** @param {State} state @param {PastMove & { by?: string }} move */
export function moveSentence({ seats }, { seat, path, captured, by }) {
	const { name } = seats[seat];
	if (!path.length) return `${name} has no move, and passes.`;
	const move = pathName(path) + (captured.length ? `, capturing ${captured.length}` : "");
	return by === "timer"
		? `${name} ran out of time, so a camper played ${move}.`
		: `${name} played ${move}.`;
}
