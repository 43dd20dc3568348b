// The game: the board, what to do next, and the moves so far.

import { badge } from "../board/drawing.js";
import { pathName } from "../board/holes.js";
import { line, tell } from "../net/line.js";
import { isYourTurn, room } from "../net/room.js";
import { remarks } from "../play/alerts.js";
import { guidance, variantNotes } from "../play/guidance.js";
import { messages } from "../play/messages.js";
import { coloursMoved } from "../play/moves.js";
import { author, callInSentence, forfeitWarning, wasPlayedFor } from "../play/narration.js";
import { table } from "../play/table.js";
import { board, canEndTurn, chain, endTurn, hint, offers, playTyped } from "../play/turn.js";
import { undo } from "../play/undo.js";
import { _, ngettext } from "../sentences.js";
import { button, entry, icon } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ruleNotes } from "../variants.js";
import { headline, withShortNames } from "../words.js";
import { company, scroll } from "./company.js";
import { ending } from "./ending.js";
import { keepFocus } from "./focus.js";
import { boardAndCard } from "./layout.js";
import { openMenu } from "./menu.js";
import { banner, questions } from "./proposals.js";
import { race } from "./race.js";

const HURRY_SECONDS = 10;
/** A longer one is set small, so that two lines of it take the room of one. */
const SHORT_HEADLINE = 18;

/** The turn on which this page first had trails to explain. @type {string | undefined} */
let trailsMetOn;

/** @param {State} state */
export function gameScreen(state) {
	keepFocus(() => board.focus());
	const isOver = state.phase === "over";
	const notes = [
		ruleNotes(state.rules),
		variantNotes(withShortNames(state)).map((note) => h("small", note)),
	];
	return [
		boardAndCard(table(state), isOver ? ending(state) : turnCard(state)),
		h(
			"div.stack.side",
			h("section.card.stack", race(state), !isOver && notes),
			company(state, () => moveList(state)),
		),
	];
}

/** @param {State} state */
function turnCard(state) {
	const isYours = isYourTurn(state);
	const isReady = canEndTurn();
	const canUndo = state.yours.length > 0 && (state.options.undo || isReady);
	const asked = [...questions(state), ...callIns(state), ...stall(state)];
	const named = withShortNames(state);
	const title = headline(named, line.player);
	const played = room.moves.slice(0, state.moves);
	const warnings = state.yours.flatMap((seat) => forfeitWarning(named, seat, played));
	const told = [...remarks(state), ...warnings];
	return h(
		"section.card.stack.turn",
		{ class: isYours && "yours" },
		h(
			"div.row",
			state.colours.map((colour) => badge(state.paints[colour])),
			h("h1.grow", { class: title.length > SHORT_HEADLINE && "long" }, title),
			state.clock !== null && clock(),
		),
		messages(told, asked, told.length || asked.length ? "" : nextStep(state)),
		h(
			"div.actions",
			button([icon("end"), _("End turn")], endTurn, {
				isOff: !isReady,
				class: isReady && "primary",
			}),
			button([icon("undo"), _("Undo")], undo, { isOff: !canUndo }),
			button([icon("hint"), _("Hint")], hint, { isOff: !isYours || !state.options.hints }),
			button([icon("menu"), _("Menu")], openMenu),
		),
	);
}

/** @param {State} state */
function nextStep(state) {
	const canMove = isYourTurn(state) && offers().size > 0;
	const turn = `${state.game} ${state.turn}`;
	if (canMove && state.moves >= state.seats.length) trailsMetOn ??= turn;
	const now = { chain: canMove ? chain() : null, explainsTrails: trailsMetOn === turn };
	return guidance(withShortNames(state), room.moves[state.moves - 1], now).join(" ");
}

function clock() {
	const left = Math.max(0, Math.ceil((room.deadline - Date.now()) / 1000));
	const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
	const padded = (/** @type {number} */ part) => `${part}`.padStart(2, "0");
	const parts = [...(hours ? [hours, padded(minutes)] : [minutes]), padded(left % 60)];
	return h("b.clock", { role: "timer", class: left <= HURRY_SECONDS && "short" }, parts.join(":"));
}

/** @param {State} state */
const callIns = (state) =>
	withShortNames(state).seats.flatMap((away, seat) =>
		away.can_call_in && state.yours.length
			? banner(`away ${seat}`, callInSentence(away), [
					[_("Call in a camper"), () => tell("call_in", { seat })],
				])
			: [],
	);

/** @param {State} state */
function stall({ can_end, stall, rules, yours, proposals }) {
	if (!can_end || proposals.some(({ kind }) => kind === "end")) return [];
	const text =
		stall === null
			? _("Only campers are still playing.")
			: rules.capture
				? ngettext(
						"Unless a marble is captured, the game ends in {count} turn.",
						"Unless a marble is captured, the game ends in {count} turns.",
						stall,
					)
				: ngettext(
						"Unless someone gets nearer home, the game ends in {count} turn.",
						"Unless someone gets nearer home, the game ends in {count} turns.",
						stall,
					);
	return [banner("stall", text, yours.length ? [[_("End now"), () => tell("end")]] : [])];
}

/** @param {State} state */
function moveList(state) {
	const moves = room.moves.slice(0, state.moves);
	const colours = coloursMoved(state.layout, moves);
	const lines = moves.map((move, index) => {
		const [seat, count] = [state.seats[move.seat], move.captured.length];
		return h(
			"li.row",
			h("small.number", index + 1),
			badge(state.paints[colours[index]]),
			h("code.grow", pathName(move.path)),
			count > 0 && h("small.taking", ngettext("takes {count}", "takes {count}", count)),
			h("small.author", { class: wasPlayedFor(move, seat.kind) && "standing" }, author(seat, move)),
		);
	});
	const canType = state.phase === "playing" && state.yours.length > 0;
	return [
		scroll("moves", _("Moves"), lines, lines.length),
		canType &&
			entry(_("Type a move, like n1-m5"), _("Play"), playAndReturn, {
				autocapitalize: "none",
				"data-clears": true,
			}),
	];
}

/** The keys go back to the board at once, unless the move needs correcting. @param {string} text */
async function playAndReturn(text) {
	const field = /** @type {HTMLElement} */ (document.querySelector("[data-clears]"));
	board.focus();
	const isPlayed = await playTyped(text);
	if (!isPlayed) field.focus();
	return isPlayed;
}
