// Boards to look at: the front page's, and the diagrams of the rules.

import { h } from "../ui/dom.js";
import { PAINTS } from "../words.js";
import { marbles, mark, trail, viewBox, wood } from "./drawing.js";
import { ALL_HOLES, frameOf, parsePath } from "./holes.js";

const { spots } = frameOf({ holes: ALL_HOLES, colours: [] });

/** A point's ten holes lie beyond the middle's edge, out along its own direction. @param {number} point */
function holesOf(point) {
	const angle = (point * Math.PI) / 3;
	return ALL_HOLES.filter(
		(hole) => spots[hole].y * Math.cos(angle) - spots[hole].x * Math.sin(angle) > 150,
	);
}

/**
 * @param {string} label
 * @param {{ points?: number[], red?: string, blue?: string, moves?: string[], box?: string,
 *   marks?: Record<string, string> }} picture holes by name; `box` crops the board
 */
export function picture(label, { points = [], red = "", blue = "", moves = [], marks = {}, box }) {
	const named = (/** @type {string} */ names) => parsePath(names) ?? [];
	const colours = points.map((colour, seat) => {
		return {
			colour,
			seat,
			start: holesOf(colour),
			home: holesOf(points.length > 2 ? colour : (colour + 3) % 6),
			tip: 0,
		};
	});
	const frame = { layout: { holes: ALL_HOLES, colours }, spots, zoom: 1 };
	const paints = [0, 2, 3, 1, 4, 5].map((paint) => PAINTS[paint]);
	/** @type {Board} */
	const board = ALL_HOLES.map(
		(hole) => colours.find(({ start }) => start.includes(hole))?.colour ?? null,
	);
	for (const hole of named(red)) board[hole] = 0;
	for (const hole of named(blue)) board[hole] = 3;
	const trails = moves.map(named).map((path) => {
		const colour = board[path[0]];
		[board[path[0]], board[path[path.length - 1]]] = [null, colour];
		return trail(frame, path, "shown");
	});
	return h(
		"svg.picture",
		{ viewBox: box ?? viewBox(frame), role: "img", "aria-label": label, class: box && "cropped" },
		wood(frame, { layout: frame.layout, paints, rules: {} }),
		marbles(frame, paints, board),
		trails,
		Object.entries(marks).map(([kind, names]) =>
			named(names).map((hole) => mark(spots[hole], kind)),
		),
	);
}
