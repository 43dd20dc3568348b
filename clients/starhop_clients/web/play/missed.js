// What was played and said in a room since you last left it.

import { line } from "../net/line.js";
import { room } from "../net/room.js";
import { saved } from "../saved.js";
import { _ } from "../sentences.js";
import { isSlow } from "../timing.js";
import { shortened, shortName } from "../words.js";
import { moveSentences } from "./narration.js";

/** A line of chat beside the board is cut to this; the panel has all of it. */
const LONGEST_PREVIEW = 50;

/** Where new chat starts. In a slow room, what was said before you ever came was meant for you. @param {State} arrival */
export const chatSeen = (arrival) => arrival.seen ?? (isSlow(arrival) ? 0 : arrival.seq);

/** @param {Said} said @param {number} seq */
export const isNewSince = (said, seq) =>
	said.seq > seq && said.player !== line.player && !saved.muted.includes(said.player);

/** @param {Said} said */
export const preview = ({ name, text }) =>
	_("{name}: {text}", { name: shortName(name), text: shortened(text, LONGEST_PREVIEW) });

/**
 * The move to be answered, and the last thing said. The board and the chat have the rest.
 * @param {State} arrival the room as it was found @param {State} state
 * @param {boolean} hasNews which would otherwise take the place of that move in the card
 */
export function lastMissed(arrival, state, hasNews) {
	const said = room.chat.findLast(
		(each) => isNewSince(each, chatSeen(arrival)) && each.seq <= arrival.seq,
	);
	const move = room.moves[state.moves - 1];
	const isToAnswer = move && state.phase === "playing" && !state.yours.includes(move.seat);
	const tellsMove = isToAnswer && (hasNews || said || isSlow(state));
	return [...(tellsMove ? moveSentences(state, move) : []), ...(said ? [preview(said)] : [])];
}
