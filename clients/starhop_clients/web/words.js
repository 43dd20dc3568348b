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
	teams: { label: "Teams", text: "Opposite seats are partners, and share a place." },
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
		text: "Home is for good, and a rival's marble left there counts as yours.",
	},
};

/** @type {Record<string, string>} */
export const ENDINGS = {
	stalled: "Nobody was getting any further, so the game is scored as it stands.",
	resigned: "Everyone else has given up.",
	agreed: "The players agreed to end here.",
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

/** @param {State} state */
export function headline({ phase, seats, places, to_move, yours }) {
	const isAlone = yours.length === 1;
	if (phase === "over") {
		const winners = seats.filter((_, seat) => places[seat] === 1).map(({ name }) => name);
		if (winners.length === seats.length) return "It's a draw";
		if (isAlone && places[yours[0]] === 1) return "You win!";
		return `${listed(winners)} ${winners.length > 1 ? "win" : "wins"}!`;
	}
	const mover = seats[to_move ?? 0];
	return isAlone && yours[0] === to_move && !mover.out ? "Your turn" : `${mover.name}'s turn`;
}

/** @param {State} state @param {number} number */
export function seatNote({ seats, places, yours, seat }, number) {
	const { kind, name, out, stand_in, present, bot } = seats[number];
	const place = places[number];
	if (out) return out;
	if (place) return `${ordinal(place)} place`;
	if (kind !== "human") return kind;
	if (stand_in) return "camper stands in";
	if (name && !present) return "away";
	if (yours.includes(number)) return number === seat ? "you" : "with you";
	return bot ? "bot" : "";
}

/** @param {State} state @param {PastMove & { by?: string }} move */
export function moveSentence({ seats }, { seat, path, captured, by }) {
	const { name } = seats[seat];
	if (!path.length) return `${name} cannot move, and passes.`;
	const move = pathName(path) + (captured.length ? `, capturing ${captured.length}` : "");
	return by === "timer"
		? `${name} ran out of time, so a camper played ${move}.`
		: `${name} played ${move}.`;
}
