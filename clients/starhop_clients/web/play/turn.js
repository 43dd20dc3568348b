// Your turn. The board answers at once, and the server hears of it after.

import { holeName, parsePath, pathName } from "../board/holes.js";
import { Stage } from "../board/stage.js";
import { refusalOf } from "../net/channel.js";
import { ask } from "../net/line.js";
import { compare, isYourTurn, listen, room } from "../net/room.js";
import { announce, redraw } from "../ui/screen.js";
import { sound } from "../ui/sound.js";
import { callOut } from "./calls.js";
import { offersOf, openHops } from "./offers.js";

const SHAKE_MS = 450;

/** What the board has to say: a sentence, and perhaps a hint's path or a marble to shake. */
export const aside = { note: "", hint: /** @type {Path} */ ([]), shaken: -1 };

/** @type {Stage<State>} */
export let stage;
/** @type {LegalMoves | undefined} */
let legal;
/** @type {Promise<unknown> | undefined} */
let learning;
/** A chain or a move that is shown ahead of the server's word. @type {{ path: Path, isMove: boolean } | null} */
let draft = null;
let unanswered = 0;

export function followTurns() {
	listen((event, state, before) => {
		if (!before) stage = new Stage(state, callOut);
		if (event.t === "moved" && before) stage.show(before, event.path, event.captured);
		const isNewTurn = before?.turn !== state.turn || before.phase !== state.phase;
		if (isNewTurn) {
			Object.assign(aside, { note: "", hint: [] });
			legal = undefined;
		}
		if (isNewTurn || (!unanswered && event.t !== "said")) draft = null;
		if (isYourTurn(state) && (isNewTurn || event.t === "state")) learning = learn();
		showChain();
	});
}

export const chain = () => draft?.path ?? room.state?.chain ?? [];

export const canEndTurn = () => chain().length > 1 && offers().size > 0;

/** @returns {Map<number, Offer>} */
export function offers() {
	const { state } = room;
	const isOpen = state && isYourTurn(state) && !draft?.isMove;
	return isOpen && legal ? offersOf(legal, state.board, chain()) : new Map();
}

/** A tap, a click or Enter on a hole. @param {number} hole */
export async function choose(hole) {
	stage.hurry();
	await learning;
	if (!legal && room.state && isYourTurn(room.state)) await learn();
	const { state } = room;
	if (state?.phase !== "playing" || draft?.isMove) return;
	const offer = offers().get(hole);
	if (!offer || !legal) return explain(hole);
	const { kind, path } = offer;
	if (kind === "held") return path.length > 1 ? send("move", path) : putDown();
	const isLastHop = kind === "hop" && !openHops(legal, state.board, path).length;
	if (kind === "step" || kind === "far" || isLastHop) return send("move", path);
	if (kind === "movable") sound("pick");
	send("chain", path);
	const targets = [...offers()].filter(([, { kind }]) => ["step", "hop", "far"].includes(kind));
	announce(
		`On ${holeName(hole)}. It can go to ${targets.map(([end]) => holeName(end)).join(", ")}.`,
	);
}

export const endTurn = () => canEndTurn() && send("move", chain());

export const putDown = () => chain().length > 0 && offers().size > 0 && send("chain", []);

export const undo = () => ask("undo", { turn: room.state?.turn }).catch(showRefusal);

export async function hint() {
	putDown();
	say("Thinking…");
	const advice = await ask("hint").catch(showRefusal);
	if (!advice || advice.turn !== room.state?.turn) return;
	aside.hint = advice.path;
	say(`Try ${pathName(advice.path)}. ${advice.text}`);
}

/** Plays a typed move, which may give a chain by its two ends. @param {string} text */
export async function playTyped(text) {
	await learning;
	const path = parsePath(text);
	if (!path) return say("That is not a move. A move names its holes, like n1-m5.");
	const { state } = room;
	const far =
		legal && state && path.length === 2 && offersOf(legal, state.board, [path[0]]).get(path[1]);
	const move = far && far.kind === "far" ? far.path : path;
	return ask("move", { turn: state?.turn, path: move }).catch(showRefusal);
}

async function learn() {
	const reply = await ask("legal").catch(refusalOf);
	if ("paths" in reply && reply.turn === room.state?.turn) legal = reply;
	redraw();
}

/** @param {"chain" | "move"} t @param {Path} path */
async function send(t, path) {
	draft = { path, isMove: t === "move" };
	if (!aside.hint.length) aside.note = "";
	unanswered++;
	showChain();
	const isDone = await ask(t, { turn: room.state?.turn, path }).catch(showRefusal);
	if (--unanswered || !draft) return;
	// The event may come after its reply, and the marble must not jump back in between.
	if (!isDone || `${room.state?.chain}` === `${draft.path}`) draft = null;
	showChain();
}

/** Nothing is on offer here, so the server is asked to do it, for its reason why not. @param {number} hole */
function explain(hole) {
	const held = chain();
	const stuck = held.length < 2 && legal?.stuck.find((each) => each.hole === hole);
	if (!stuck) {
		const fields = { turn: room.state?.turn, path: [...held, hole] };
		return ask(held.length && legal ? "move" : "chain", fields).catch(showRefusal);
	}
	aside.shaken = hole;
	setTimeout(() => {
		aside.shaken = -1;
		redraw();
	}, SHAKE_MS);
	sound("refusal");
	say(stuck.message);
}

function showChain() {
	if (room.state) stage.show(room.state, chain(), room.state.captured);
}

/** @param {unknown} error */
function showRefusal(error) {
	const { code, message } = refusalOf(error);
	if (code === "lost") return;
	if (code === "stale_turn") compare(Infinity);
	sound("refusal");
	say(message);
}

/** @param {string} note */
function say(note) {
	aside.note = note;
	redraw();
}
