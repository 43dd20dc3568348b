// Undo. Each request names the turn that it is for, so quick presses go one after another.

import { refusalOf } from "../net/channel.js";
import { ask } from "../net/line.js";
import { compare, room } from "../net/room.js";
import { isSlow } from "../timing.js";
import { showRefusal } from "./alerts.js";
import { nextEvent } from "./events.js";
import { putDown } from "./turn.js";

/** The presses so far. False once one has come to nothing, which those behind it would too. @type {Promise<boolean> | null} */
let queue = null;
let queuedIn = "";

export function undo() {
	// In a slow game the server knows nothing of the marble in hand.
	if (room.state && isSlow(room.state) && putDown()) return;
	const game = room.state?.game ?? "";
	const earlier = (game === queuedIn && queue) || Promise.resolve(true);
	const press = earlier.then((wasDone) => wasDone && undoOnce());
	[queue, queuedIn] = [press, game];
	press.then(() => {
		if (queue === press) queue = null;
	});
}

/** @returns {Promise<boolean>} whether something was taken back */
async function undoOnce() {
	if (!room.state) return false;
	const { turn } = room.state;
	const reply = await ask("undo", { turn }).catch(refusalOf);
	const isStale = "code" in reply && reply.code === "stale_turn";
	if ("code" in reply && !isStale) return !!showRefusal(reply);
	if ("pending" in reply && reply.pending) return false;
	if (room.state?.turn === turn) {
		if (isStale) compare(Infinity);
		if (!(await nextEvent((_event, state) => state.turn !== turn))) return false;
	}
	// A move got in first, often a camper's answer to the one that is to be taken back.
	return isStale ? undoOnce() : true;
}
