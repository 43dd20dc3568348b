// Which hole a finger, a mouse or the arrow keys mean.

import { cheapest, distance, SPACING } from "../board/holes.js";
import { redraw } from "../ui/screen.js";
import { choose, offers } from "./turn.js";

/** Less than the way to the next hole, so a tap squarely on that one gets its explanation. */
const SNAP = 0.8 * SPACING;
const ON_A_MARBLE = 0.35 * SPACING;

/** The focused hole, and the line that the arrows keep to, since rows are staggered. */
const focus = { hole: -1, x: 0, y: 0 };
/** @type {number | undefined} */
let pressed;

/** @param {Frame} frame */
export function focusedHole({ layout, spots }) {
	if (layout.holes.includes(focus.hole)) return focus.hole;
	const front = { x: 0, y: 4.5 * SPACING };
	return cheapest(layout.holes, (hole) => distance(spots[hole], front)) ?? 0;
}

/** @param {Frame} frame @param {number} hole */
export function focusOn({ spots }, hole) {
	if (hole !== focus.hole) Object.assign(focus, { hole }, spots[hole]);
	redraw();
}

/** @param {Frame} frame @param {"x" | "y"} axis @param {number} sign */
export function moveFocus(frame, axis, sign) {
	const { layout, spots } = frame;
	focusOn(frame, focusedHole(frame));
	const across = axis === "x" ? "y" : "x";
	const ahead = (/** @type {number} */ hole) =>
		(spots[hole][axis] - spots[focus.hole][axis]) * sign;
	const choices = layout.holes.filter((hole) => ahead(hole) > 1);
	const next = cheapest(
		choices,
		(hole) => ahead(hole) + Math.abs(spots[hole][across] - focus[across]),
	);
	if (next !== undefined) Object.assign(focus, { hole: next, [axis]: spots[next][axis] });
	showFocus(focus.hole);
}

/** @param {Frame} frame */
export function chooseFocused(frame) {
	showFocus(focusedHole(frame));
	choose(focusedHole(frame));
}

/** @param {number} hole */
const showFocus = (hole) =>
	/** @type {SVGElement | null} */ (document.querySelector(`[data-hole="${hole}"]`))?.focus();

/**
 * Only `click` chooses: browsers send none after a scroll or a pinch.
 * @param {Frame} frame @param {Board} board
 */
export function pointerHandlers(frame, board) {
	/** @param {MouseEvent} event */
	const holeUnder = ({ clientX, clientY, currentTarget }) => {
		const toScreen = /** @type {SVGSVGElement} */ (currentTarget).getScreenCTM();
		const spot = new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse());
		const away = (/** @type {number} */ hole) => distance(frame.spots[hole], spot);
		const near = frame.layout.holes.filter((hole) => away(hole) < SNAP);
		const open = offers();
		const meant = near.filter(
			(hole) => open.has(hole) || (board[hole] !== null && away(hole) < ON_A_MARBLE),
		);
		return cheapest(meant.length ? meant : near, away);
	};
	return {
		onpointerdown(/** @type {PointerEvent} */ event) {
			pressed = event.pointerType === "mouse" ? holeUnder(event) : undefined;
		},
		onclick(/** @type {MouseEvent} */ event) {
			// A screen reader's click names its hole, and may come from nowhere on the screen.
			const named = /** @type {SVGElement} */ (event.target).dataset.hole;
			const hole = event.detail === 0 && named ? Number(named) : holeUnder(event);
			if (hole === undefined) return;
			const isDragged = pressed !== hole && offers().get(pressed ?? -1)?.kind === "movable";
			if (isDragged) choose(pressed ?? hole);
			pressed = undefined;
			focusOn(frame, hole);
			choose(hole);
		},
	};
}
