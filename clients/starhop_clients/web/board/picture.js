// Boards to look at, described by the names of their holes.

import { ALL_HOLES, frameOf, parsePath } from "./holes.js";
import { BoardView } from "./view.js";

const { spots } = frameOf({ holes: ALL_HOLES, colours: [] });
const PAINTS = ["red", "green", "yellow", "blue", "purple", "orange"];

/** A point's ten holes lie beyond the middle's edge, out along its own direction. @param {number} point */
function holesOf(point) {
	const angle = (point * Math.PI) / 3;
	return ALL_HOLES.filter(
		(hole) => spots[hole].y * Math.cos(angle) - spots[hole].x * Math.sin(angle) > 150,
	);
}

/** @param {string} names */
const named = (names) => parsePath(names) ?? [];

/**
 * @param {string} label
 * @param {{ points?: number[], red?: string, blue?: string, moves?: string[], box?: string,
 *   marks?: Partial<Record<Offer["kind"], string>> }} picture holes by name; `box` crops the board
 */
export function picture(label, { points = [], red = "", blue = "", moves = [], marks = {}, box }) {
	const colours = points.map((colour, seat) => {
		const home = holesOf(points.length > 2 ? colour : (colour + 3) % 6);
		return { colour, seat, start: holesOf(colour), home, tip: 0 };
	});
	/** @type {Board} */
	const board = ALL_HOLES.map(
		(hole) => colours.find(({ start }) => start.includes(hole))?.colour ?? null,
	);
	for (const hole of named(red)) board[hole] = 0;
	for (const hole of named(blue)) board[hole] = 3;
	/** @type {Trail[]} */
	const trails = moves.map(named).map((path) => {
		[board[path[0]], board[path[path.length - 1]]] = [null, board[path[0]]];
		return { path, kind: "shown" };
	});
	/** @type {Offers} */
	const offers = new Map();
	for (const [kind, names] of /** @type {[Offer["kind"], string][]} */ (Object.entries(marks))) {
		for (const hole of named(names)) offers.set(hole, { kind, path: [hole] });
	}
	const position = { layout: { holes: ALL_HOLES, colours }, paints: PAINTS, rules: {}, board };
	return new BoardView(position).picture({ label, trails, offers }, box);
}
