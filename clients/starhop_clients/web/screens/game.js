// The game: the board, what to do next, and the moves so far.

import { badge } from "../board/drawing.js";
import { pathName } from "../board/holes.js";
import { paintOf } from "../board/plates.js";
import { tell } from "../net/line.js";
import { isYourTurn, room } from "../net/room.js";
import { table } from "../play/table.js";
import { aside, canEndTurn, chain, endTurn, hint, offers, playTyped, undo } from "../play/turn.js";
import { button, entry, icon, smallButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { counted, headline, moveSentence } from "../words.js";
import { company, scroll } from "./company.js";
import { ending } from "./ending.js";
import { openMenu } from "./menu.js";
import { proposals } from "./proposals.js";
import { race } from "./race.js";
import { ruleNotes } from "./setup.js";

const HURRY_SECONDS = 10;

/** @param {State} state */
export function gameScreen(state) {
	const isOver = state.phase === "over";
	return [
		table(state),
		h(
			"div.stack.side",
			{ class: isOver && "over" },
			isOver ? ending(state) : turnCard(state),
			!isOver && h("section.card.stack", race(state), ruleNotes(state.rules)),
			company(state, () => moveList(state)),
		),
	];
}

/** @param {State} state */
function turnCard(state) {
	const isYours = isYourTurn(state);
	const canUndo = state.yours.length > 0 && (state.options.undo || canEndTurn());
	const isReady = canEndTurn();
	return h(
		"section.card.stack.turn",
		{ class: isYours && "yours" },
		h(
			"div.row",
			state.colours.map((colour) => badge(state.paints[colour])),
			h("h1.grow", headline(state)),
			state.clock !== null && clock(),
		),
		h("p.note", h("span", { role: "status" }, aside.note), !aside.note && guidance(state)),
		h(
			"div.actions",
			button([icon("end"), "End turn"], endTurn, { isOff: !isReady, class: isReady && "primary" }),
			button([icon("undo"), "Undo"], undo, { isOff: !canUndo }),
			button([icon("hint"), "Hint"], hint, { isOff: !isYours || !state.options.hints }),
			button([icon("menu"), "Menu"], openMenu),
		),
		proposals(state),
		state.can_end && stall(state),
	);
}

/** @param {State} state */
function guidance(state) {
	const last = room.moves[state.moves - 1];
	const news = last ? moveSentence(state, last) : "";
	if (!isYourTurn(state)) return state.yours.length ? news : `You are watching. ${news}`;
	if (!offers().size) return news;
	if (chain().length > 1) return "Hop to a gold ring, or choose the marble again to stop here.";
	if (chain().length) return "A dot is a step, a gold ring a hop, and a dashed ring a whole chain.";
	const goal = state.rules.capture
		? "Hop over rivals to capture them."
		: "Get them all across to the point in your colour.";
	return state.moves < state.seats.length
		? `Pick up a ringed marble. ${goal}`
		: `${news} Pick up a ringed marble.`;
}

function clock() {
	const left = Math.max(0, Math.ceil((room.deadline - Date.now()) / 1000));
	const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
	const text = parts
		.map((part) => `${part}`.padStart(2, "0"))
		.join(":")
		.replace(/^00:0?/, "");
	return h("b.clock", { role: "timer", class: left <= HURRY_SECONDS && "short" }, text);
}

/** @param {State} state */
function stall({ stall, rules, yours }) {
	const why = rules.capture ? "Nothing has been captured" : "Nobody has got nearer home";
	const text =
		stall === null
			? "Only campers are still playing."
			: `${why} for ten rounds or more. Unless that changes, the game ends in ${counted(stall, "turn")}.`;
	return h(
		"div.banner",
		h("span.grow", text),
		yours.length > 0 && smallButton("End now", () => tell("end")),
	);
}

/** @param {State} state */
function moveList(state) {
	const lines = room.moves
		.slice(0, state.moves)
		.map(({ seat, path, captured }, index) =>
			h(
				"li.row",
				h("small", index + 1),
				badge(paintOf(state, seat)),
				h("span.unseen", state.seats[seat].name),
				h("code.grow", pathName(path)),
				captured.length > 0 && h("small", `takes ${captured.length}`),
			),
		);
	const canType = state.phase === "playing" && state.yours.length > 0;
	return [
		scroll("Moves", lines, lines.length),
		canType && entry("Type a move, like n1-m5", "Play", playTyped, { autocapitalize: "none" }),
	];
}
