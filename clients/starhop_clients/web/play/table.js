// The board that you play on.

import { mark, ring, trail, viewBox, wood } from "../board/drawing.js";
import { frameOf, holeName } from "../board/holes.js";
import { plates } from "../board/plates.js";
import { room } from "../net/room.js";
import { h } from "../ui/dom.js";
import { OFFERS, SHAPES, seatNote } from "../words.js";
import { focusedHole, focusOn, pointerHandlers } from "./pointing.js";
import { aside, canEndTurn, offers, stage } from "./turn.js";

/** @param {State} state */
export const frameFor = (state) => frameOf(state.layout, state.seat ?? 0);

/** @param {State} state */
export const seatsOf = (state) =>
	state.seats.map((seat, number) => ({ ...seat, note: seatNote(state, number) }));

/** The wood has a layer of its own, so a hop does not repaint it. @param {Frame} frame @param {Table} table @param {View[]} layers */
export const boardBox = (frame, table, ...layers) =>
	h(
		"div.board",
		h("svg.still", { viewBox: viewBox(frame), "aria-hidden": true }, wood(frame, table)),
		layers,
	);

/** @param {State} state */
export function table(state) {
	const frame = frameFor(state);
	const open = stage.isStill ? offers() : new Map();
	const focused = focusedHole(frame);
	const isHolding = stage.scene.chain.length > 0;
	const marks = [...open]
		.filter(([, { kind }]) => !(isHolding && kind === "movable"))
		.map(([hole, { kind }]) => mark(frame.spots[hole], kind));
	const holes = state.layout.holes.map((hole) =>
		ring(frame.spots[hole], 20, open.has(hole) ? "hole open" : "hole", {
			role: "button",
			tabindex: hole === focused ? 0 : -1,
			"data-hole": hole,
			"aria-label": describe(state, hole, open.get(hole)),
			onfocus: () => focusOn(frame, hole),
		}),
	);
	const named = { role: "application", "aria-label": "Board. Arrows move, Enter chooses." };
	const surface = h(
		"svg",
		{ viewBox: viewBox(frame), ...named, ...pointerHandlers(frame, state.board) },
		h("g", { class: (isHolding || aside.hint.length > 0) && "faint" }, lastTrails(frame, state)),
		stage.draw(frame, state.paints, (hole) =>
			hole === aside.shaken ? "shaken" : hasWon(state, hole) && "cheering",
		),
		trail(frame, aside.hint, "advice"),
		h("g", marks),
		h("g", holes),
	);
	return boardBox(
		frame,
		state,
		surface,
		plates(frame, state, seatsOf(state), state.to_move),
		state.phase === "playing" && h("span.focused", { "aria-hidden": true }, holeName(focused)),
		canEndTurn() && h("span.tag", "Hop again or end turn"),
	);
}

/** @param {State} state @param {number} hole */
const hasWon = ({ phase, layout, board, places }, hole) =>
	phase === "over" &&
	layout.colours.some(({ colour, seat }) => colour === board[hole] && places[seat] === 1);

/** The last round's moves. @param {Frame} frame @param {State} state */
function lastTrails(frame, { moves, seats, paints, board }) {
	const recent = room.moves.slice(Math.max(0, moves - seats.length), moves);
	return recent.map(({ path, seat }, index) => {
		const paint = paints[board[path[path.length - 1]] ?? seats[seat].colours[0]];
		return trail(frame, path, paint, index < recent.length - 1 && "older");
	});
}

/** @param {State} state @param {number} hole @param {Offer} [offer] */
function describe({ board, paints, layout, seats, yours }, hole, offer) {
	const { chain } = stage.scene;
	const colour = hole === chain.at(-1) ? board[chain[0]] : hole === chain[0] ? null : board[hole];
	const owner = layout.colours.find((each) => each.colour === colour);
	const paint = paints[colour ?? -1] ?? "";
	const isHome = layout.colours.some(
		({ seat, home }) => yours.includes(seat) && home.includes(hole),
	);
	const holds = owner ? `${seats[owner.seat].name}'s ${paint} ${SHAPES[paint]}` : "empty";
	return [holeName(hole), holds, isHome && "your home", offer && OFFERS[offer.kind]]
		.filter(Boolean)
		.join(", ");
}
