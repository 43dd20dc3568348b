// The keyboard.

import { room } from "../net/room.js";
import { chooseFocused, moveFocus } from "../play/pointing.js";
import { frameFor } from "../play/table.js";
import { endTurn, hint, putDown, undo } from "../play/turn.js";
import { isSheetOpen } from "../ui/screen.js";
import { typeIn } from "./company.js";
import { openHelp } from "./help.js";
import { copyInvite } from "./invite.js";
import { openMenu } from "./menu.js";
import { closeReplay, goTo, replay } from "./replay.js";

/** @typedef {Record<string, (() => unknown) | undefined>} Keys */

/** @param {KeyboardEvent} event */
export function onKey(event) {
	const target = /** @type {HTMLElement} */ (event.target);
	const key = event.key?.toLowerCase();
	if (event.ctrlKey || event.metaKey || event.altKey || isSheetOpen()) return;
	if (target.matches("input:not([type=range]), select")) {
		if (key === "escape") target.closest("main")?.focus();
		return;
	}
	const isOwn = target.matches("button")
		? ["enter", " "].includes(key)
		: target.matches(".scroll, input") && key.startsWith("arrow");
	const action = !isOwn && (key === "?" ? openHelp : keys()[key]);
	if (!action) return;
	event.preventDefault();
	// Holding a key down may travel, but must not play or take back one move after another.
	if (!event.repeat || key.startsWith("arrow")) action();
}

/** @returns {Keys} */
function keys() {
	if (replay) {
		const { at, game } = replay;
		return {
			arrowleft: () => goTo(at - 1),
			arrowright: () => goTo(at + 1),
			home: () => goTo(0),
			end: () => goTo(game.moves.length),
			escape: closeReplay,
		};
	}
	const { state } = room;
	if (!state) return {};
	const inRoom = { i: copyInvite, c: () => typeIn("Chat") };
	if (state.phase === "lobby") return inRoom;
	const frame = frameFor(state);
	const pick = () => chooseFocused(frame);
	return {
		...inRoom,
		arrowleft: () => moveFocus(frame, "x", -1),
		arrowright: () => moveFocus(frame, "x", 1),
		arrowup: () => moveFocus(frame, "y", -1),
		arrowdown: () => moveFocus(frame, "y", 1),
		enter: pick,
		" ": pick,
		escape: putDown,
		e: endTurn,
		u: undo,
		h: hint,
		m: openMenu,
		"/": () => typeIn("Moves"),
	};
}
