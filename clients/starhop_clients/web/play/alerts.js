// Telling the player things: beside the board, by a sound, and through a screen reader.

import { refusalOf } from "../net/channel.js";
import { line } from "../net/line.js";
import { compare, isYourTurn, listen, room } from "../net/room.js";
import { wasPushed } from "../push/attention.js";
import { announce, notify, redraw } from "../ui/screen.js";
import { sound } from "../ui/sound.js";
import { headline, withShortNames } from "../words.js";
import { echoIfUnseen } from "./messages.js";
import { lastMissed } from "./missed.js";
import { callInSentence, narrate, wasPlayedFor, welcomeBack } from "./narration.js";
import { requestSentence } from "./news.js";

const NEWS_MS = 8000;
const NEWS_KEPT = 2;

/** The answer to what the player last did. */
let answer = "";
/** @type {{ sentences: string[] }[]} */
let news = [];
/** How many moves stood when the player came back, until they play on. */
let returnedAt = 0;
/** The room as it was found on entering, until the player acts or a round goes by. @type {State | null} */
let arrival = null;

export function followAlerts() {
	listen((event, state, before) => {
		if (state.game !== before?.game) dismiss();
		if (event.t === "started") notify("");
		if (state.turn !== before?.turn || state.phase !== before.phase) answer = "";
		if (event.t === "state" && state.moves > (before?.moves ?? 0)) returnedAt = state.moves;
		if (arrival && state.moves > arrival.moves + state.seats.length) arrival = null;
		if (before) tell(event, before, state);
		if (!before) arrive(withShortNames(state));
		// Back from a break in the connection. Its news has just been told.
		else if (state.seen !== before.seen) arrival = { ...state, news: [] };
	});
}

/** What there is to say beside the board just now. @param {State} state @returns {string[]} */
export function remarks(state) {
	// The moves that were missed arrive a little after the state.
	const missed = room.moves.length >= returnedAt ? room.moves.slice(0, returnedAt) : [];
	const told = news.flatMap(({ sentences }) => sentences);
	const named = withShortNames(state);
	const welcome = welcomeBack({ ...named, news: arrival?.news ?? [] }, missed, line.player);
	const last = arrival ? lastMissed(arrival, named, welcome.length > 0) : [];
	return [...welcome, ...told, ...last, answer].filter(Boolean);
}

/** @param {State} state */
function arrive(state) {
	arrival = state.phase === "lobby" ? null : state;
	// A lobby has no card to tell it in.
	const sentences = arrival ? [] : welcomeBack(state, [], line.player);
	if (sentences.length) notify(sentences.join(" "));
}

/** Answers what the player just did. They have seen what was there, so it makes way. @param {string} sentence */
export function say(sentence) {
	dismiss();
	answer = sentence;
	echoIfUnseen(sentence);
}

export function dismiss() {
	[answer, news, returnedAt, arrival] = ["", [], 0, null];
	redraw();
}

/** @param {unknown} error @returns {undefined} */
export function showRefusal(error) {
	const { code, message, isOutage } = refusalOf(error);
	if (code === "lost") return;
	if (code === "stale_turn") compare(Infinity);
	sound("refusal");
	// An outage ends without a word from the server, so its notice must pass by itself.
	(isOutage ? notify : say)(message);
}

/** Once the board has caught up with the game. @param {State} state @param {State} before */
export function callOut(state, before) {
	const isNewTurn = state.moves !== before.moves || state.phase !== before.phase;
	const hasEnded = state.phase === "over" && before.phase !== "over";
	if (!hasEnded && !(isNewTurn && isYourTurn(state))) return;
	if (!wasPushed(state)) sound(hasEnded ? "over" : "turn");
	announce(headline(state, line.player));
}

/** @param {RoomEvent} event @param {State} before @param {State} state */
function tell(event, before, state) {
	// The end screen gives the result.
	if (event.t === "over") return;
	const [old, now] = [before, state].map(withShortNames);
	// These have banners, which go when they are answered.
	const asked = [
		...now.proposals.map((each) => requestSentence(each, now, line.player)),
		...now.seats.map((seat) => callInSentence(now, seat)),
	];
	const sentences = narrate(event, old, now, line.player, room.moves.slice(0, before.moves)).filter(
		(sentence) => !asked.includes(sentence),
	);
	if (!sentences.length) return;
	if (state.phase === "lobby") return notify(sentences.join(" "));
	// A new game's card is needed for what to do first.
	if (state.game !== before.game) return announce(sentences.join(" "));
	if (event.t !== "moved") return post(sentences, false);
	const wasMissed = wasPlayedFor(event, state.seats[event.seat].kind);
	const isYours = state.yours.includes(event.seat) && !state.seats[event.seat].out;
	if (isYours && event.by === "player") dismiss();
	const tookPlace = `${state.places}` !== `${before.places}` && state.to_move !== null;
	// The board shows an ordinary move by itself.
	if (wasMissed || tookPlace || !event.path.length) post(sentences, wasMissed && isYours);
	else announce(sentences.join(" "));
}

/** @param {string[]} sentences @param {boolean} stays until the player acts, who may not be looking */
function post(sentences, stays) {
	const item = { sentences };
	news = [...news, item].slice(-NEWS_KEPT);
	echoIfUnseen(sentences.join(" "));
	const expire = () => {
		if (document.hidden) return void setTimeout(expire, NEWS_MS);
		news = news.filter((each) => each !== item);
		redraw();
	};
	if (!stays) setTimeout(expire, NEWS_MS);
}
