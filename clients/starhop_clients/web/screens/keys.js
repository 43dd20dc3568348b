// The keyboard.

import { line, tell } from "../net/line.js";
import { room } from "../net/room.js";
import { chooseFocused, moveFocus } from "../play/pointing.js";
import { frameFor } from "../play/table.js";
import { endTurn, hint, putDown, undo } from "../play/turn.js";
import { isSheetOpen } from "../ui/screen.js";
import { typeIn } from "./company.js";
import { openHelp } from "./help.js";
import { copyInvite } from "./invite.js";
import { openMenu } from "./menu.js";
import { answer } from "./proposals.js";
import { goTo, leaveReplay, replay } from "./replay.js";

/** @typedef {Record<string, (() => unknown) | undefined>} Keys */

/** E, H and N also name rows, so each waits this long for a digit that would make it a move. */
const DIGIT_MS = 400;

let lastKey = "";
/** @type {{ timer: number, action: () => unknown } | null} */
let pending = null;

/** @param {KeyboardEvent} event */
export function onKey(event) {
	const target = /** @type {HTMLElement} */ (event.target);
	const key = event.key?.toLowerCase();
	if (event.ctrlKey || event.metaKey || event.altKey || isSheetOpen()) return;
	if (target.matches("input:not([type=range], [role=switch]), select")) {
		if (key === "escape") target.closest("main")?.focus();
		return;
	}
	const isArrow = key.startsWith("arrow");
	if (target.matches(".scroll, input") && isArrow) return;
	if (target.matches("button") && (key === "enter" || key === " ")) return;
	if (key === "shift") return;
	settle(/^\d$/.test(key));
	const screenKeys = replay ? replayKeys(replay) : roomKeys(lastKey + key);
	const action = key === "?" ? openHelp : (screenKeys[key] ?? answerKeys()[key]);
	lastKey = key;
	if (!action) return;
	event.preventDefault();
	// Holding a key down may travel, but must not play or take back one move after another.
	if (event.repeat && !isArrow) return;
	if (/^[a-q]$/.test(key)) pending = { action, timer: setTimeout(() => settle(false), DIGIT_MS) };
	else action();
}

/** Carries out the letter that was waiting, unless it named a row. @param {boolean} wasRow */
function settle(wasRow) {
	if (!pending) return;
	const { timer, action } = pending;
	pending = null;
	clearTimeout(timer);
	if (!wasRow) action();
}

/** @returns {Keys} */
function answerKeys() {
	const open = room.state?.proposals ?? [];
	const asked = open.find(({ waiting }) => waiting.includes(line.player));
	const own = open.find(({ player }) => player === line.player);
	return {
		y: asked && (() => answer(asked, true)),
		n: asked && (() => answer(asked, false)),
		w: own && (() => answer(own, false)),
	};
}

/** @param {{ at: number, game: Replay }} showing @returns {Keys} */
const replayKeys = ({ at, game }) => ({
	arrowleft: () => goTo(at - 1),
	arrowright: () => goTo(at + 1),
	home: () => goTo(0),
	end: () => goTo(game.moves.length),
	escape: leaveReplay,
});

/** @param {string} typed the last two keys, which may begin a move @returns {Keys} */
function roomKeys(typed) {
	const { state } = room;
	if (!state) return {};
	const keys = { t: () => typeIn("Chat"), v: copyInvite };
	if (state.phase === "lobby") return keys;
	const frame = frameFor(state);
	return {
		...keys,
		...(/^[a-q]\d$/.test(typed) && { [typed[1]]: () => typeIn("Moves", typed) }),
		"/": () => typeIn("Moves"),
		arrowleft: () => moveFocus(frame, "x", -1),
		arrowright: () => moveFocus(frame, "x", 1),
		arrowup: () => moveFocus(frame, "y", -1),
		arrowdown: () => moveFocus(frame, "y", 1),
		enter: () => chooseFocused(frame),
		" ": () => chooseFocused(frame),
		escape: () => putDown() || openMenu(),
		e: endTurn,
		u: undo,
		h: hint,
		x: () => state.can_end && tell("end"),
	};
}
