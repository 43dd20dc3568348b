// Which hole a finger, a mouse or the arrow keys mean.

import { cheapest, distance, SPACING } from "./holes.js";

/** Less than the way to the next hole, so a tap squarely on that one gets its explanation. */
const SNAP = 0.8 * SPACING;
const ON_A_MARBLE = 0.35 * SPACING;
const FRONT_ROW = { x: 0, y: 4.5 * SPACING };

/**
 * A near miss goes to a hole that is on offer.
 * @param {Frame} frame @param {Spot} spot @param {Board} board @param {Offers} offers
 */
export function holeAt({ layout, spots }, spot, board, offers) {
	const away = (/** @type {number} */ hole) => distance(spots[hole], spot);
	const near = layout.holes.filter((hole) => away(hole) < SNAP);
	const meant = near.filter(
		(hole) => offers.has(hole) || (board[hole] !== null && away(hole) < ON_A_MARBLE),
	);
	return cheapest(meant.length ? meant : near, away);
}

/** The keyboard's place on a board. */
export class Cursor {
	#hole = -1;
	/** Rows are staggered, so the arrows keep to the line through this spot rather than drift. */
	#line = { x: 0, y: 0 };

	/** @param {Frame} frame */
	hole({ layout, spots }) {
		if (layout.holes.includes(this.#hole)) return this.#hole;
		return cheapest(layout.holes, (hole) => distance(spots[hole], FRONT_ROW)) ?? 0;
	}

	/** @param {Frame} frame @param {number} hole */
	put({ spots }, hole) {
		if (hole !== this.#hole) this.#line = { ...spots[hole] };
		this.#hole = hole;
	}

	/** @param {Frame} frame @param {"x" | "y"} axis @param {number} sign */
	move(frame, axis, sign) {
		const { layout, spots } = frame;
		this.put(frame, this.hole(frame));
		const across = axis === "x" ? "y" : "x";
		const ahead = (/** @type {number} */ hole) =>
			(spots[hole][axis] - spots[this.#hole][axis]) * sign;
		const next = cheapest(
			layout.holes.filter((hole) => ahead(hole) > 1),
			(hole) => ahead(hole) + Math.abs(spots[hole][across] - this.#line[across]),
		);
		if (next === undefined) return;
		this.#hole = next;
		this.#line[axis] = spots[next][axis];
	}
}
