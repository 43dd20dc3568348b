// Your turn. The board answers at once, and the server hears of it after.

import { holeName, parsePath, pathName } from "../board/holes.js";
import { BoardView } from "../board/view.js";
import { refusalOf } from "../net/channel.js";
import { ask } from "../net/line.js";
import { isYourTurn, listen, room } from "../net/room.js";
import { _ } from "../sentences.js";
import { announce, notify, redraw } from "../ui/screen.js";
import { sound } from "../ui/sound.js";
import { callOut, say, showRefusal } from "./alerts.js";
import { nextEvent } from "./events.js";
import { choiceOf, offersOf } from "./offers.js";

const SHAKE_MS = 450;

/** What the board points out: a hint's path, and a marble that cannot move. */
export const pointers = { hint: /** @type {Path} */ ([]), shaken: -1 };

/** @type {BoardView<State>} */
export let board;
/** @type {LegalMoves | undefined} */
let legal;
/** @type {Promise<unknown> | undefined} */
let learning;
/** This turn's hint. The server counts hints, so it is asked once. @type {Promise<{ turn: number, path: Path, text: string } | undefined> | undefined} */
let advice;
/** A chain or a move that is shown ahead of the server's word. @type {{ path: Path, isMove: boolean } | null} */
let draft = null;
let unanswered = 0;

export function followTurns() {
	listen((event, state, before) => {
		if (!before) board = new BoardView(state, { onChoose: choose, onScene: callOut });
		if (event.t === "moved" && before) board.show(before, event.path, event.captured);
		const isNewTurn = before?.turn !== state.turn || before.phase !== state.phase;
		if (isNewTurn) [pointers.hint, legal, advice] = [[], undefined, undefined];
		if (isNewTurn || (!unanswered && event.t !== "said")) draft = null;
		if (isYourTurn(state) && (isNewTurn || event.t === "state")) learning = learn();
		showChain();
	});
}

const currentTurn = () => room.state?.turn ?? 0;

export const chain = () => draft?.path ?? room.state?.chain ?? [];

export const canEndTurn = () => chain().length > 1 && offers().size > 0;

/** @returns {Offers} */
export function offers() {
	const { state } = room;
	const isOpen = state && isYourTurn(state) && !draft?.isMove;
	return isOpen && legal ? offersOf(legal, state.board, chain()) : new Map();
}

export const endTurn = () => canEndTurn() && send("move", chain());

export const putDown = () => chain().length > 0 && offers().size > 0 && send("chain", []);

export async function hint() {
	putDown();
	say(_("Thinking…"));
	advice ??= ask("hint").catch(showRefusal);
	const reply = await advice;
	if (!reply) advice = undefined;
	if (!reply || reply.turn !== room.state?.turn) return;
	if (!startsWith(reply.path, chain())) return say("");
	pointers.hint = reply.path;
	const move = pathName(reply.path);
	say([_("Try {move}.", { move }), reply.text, _("Follow the pale blue line.")].join(" "));
}

/** Plays a typed move, which may give a chain by its two ends. @param {string} text */
export async function playTyped(text) {
	await learning;
	const path = parsePath(text);
	if (!path) return say(_("That is not a move. A move names its holes, like n1-m5."));
	const { state } = room;
	const far =
		legal && state && path.length === 2 && offersOf(legal, state.board, [path[0]]).get(path[1]);
	const move = far && far.kind === "far" ? far.path : path;
	return ask("move", { turn: currentTurn(), path: move }).catch(showRefusal);
}

/** A tap, a click or Enter on a hole. @param {number} hole */
async function choose(hole) {
	board.hurry();
	await learning;
	if (!legal && room.state && isYourTurn(room.state)) await learn();
	const { state } = room;
	if (state?.phase !== "playing" || draft?.isMove) return;
	const choice = legal && isYourTurn(state) && choiceOf(legal, state.board, chain(), hole);
	if (!choice) return explain(hole);
	const { path, endsTurn } = choice;
	send(endsTurn ? "move" : "chain", path);
	if (endsTurn || !path.length) return;
	if (path.length === 1) sound("pick");
	const targets = [...offers()].filter(([, { kind }]) => ["step", "hop", "far"].includes(kind));
	const holes = targets.map(([end]) => holeName(end)).join(", ");
	announce(_("On {hole}. It can go to {holes}.", { hole: holeName(hole), holes }));
}

async function learn() {
	const reply = await ask("legal").catch(refusalOf);
	if ("paths" in reply && reply.turn === room.state?.turn) legal = reply;
	redraw();
}

/** @param {"chain" | "move"} t @param {Path} path */
async function send(t, path) {
	const turn = currentTurn();
	draft = { path, isMove: t === "move" };
	if (!startsWith(pointers.hint, path)) pointers.hint = [];
	if (!pointers.hint.length) say("");
	unanswered++;
	showChain();
	const reply = await ask(t, { turn, path }).catch(refusalOf);
	const refusal = reply instanceof Error ? refusalOf(reply) : null;
	if (refusal) showRefusal(refusal);
	if (--unanswered || !draft) return;
	// The event may come after its reply, and the marble must not jump back in between.
	if (refusal || `${room.state?.chain}` === `${draft.path}`) draft = null;
	showChain();
	if (refusal?.isOutage && t === "chain") reportIfLost(turn, path);
}

/**
 * A chain is never sent again, so once the server answers, its state says whether the hop stands.
 * @param {number} turn @param {Path} path
 */
async function reportIfLost(turn, path) {
	if ((await ask("sync").catch(refusalOf)) instanceof Error) return;
	if (!(await nextEvent(({ t }) => t === "state"))) return;
	notify("");
	if (path.length < 2 || room.state?.turn !== turn || draft || startsWith(chain(), path)) return;
	const hole = holeName(path[path.length - 1]);
	say(_("Your hop to {hole} did not get through. Play it again.", { hole }));
}

/** Nothing is on offer here, so the server is asked to do it, for its reason why not. @param {number} hole */
function explain(hole) {
	const held = chain();
	const stuck = held.length < 2 && legal?.stuck.find((each) => each.hole === hole);
	if (!stuck) {
		const fields = { turn: currentTurn(), path: [...held, hole] };
		return ask(held.length && legal ? "move" : "chain", fields).catch(showRefusal);
	}
	pointers.shaken = hole;
	setTimeout(() => {
		pointers.shaken = -1;
		redraw();
	}, SHAKE_MS);
	sound("refusal");
	say(stuck.message);
}

function showChain() {
	if (room.state) board.show(room.state, chain(), room.state.captured);
}

/** @param {Path} path @param {Path} start */
const startsWith = (path, start) => start.every((hole, at) => path[at] === hole);
