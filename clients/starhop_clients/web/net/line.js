// A connection that outlasts its sockets: it reconnects, resumes its room and resends.

import { remember, saved } from "../saved.js";
import { _ } from "../sentences.js";
import { notify, redraw } from "../ui/screen.js";
import { Channel, lost, refusalOf } from "./channel.js";

const HEARTBEAT_MS = 4000;
const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 2000;
const PROBE_MS = 4000;

/** `isLost` is false during the first attempt to connect. */
export const line = {
	isOnline: false,
	isLost: false,
	player: "",
	levels: /** @type {string[]} */ ([]),
};

/** @type {Channel} */
let channel;
/** @type {(channel: Channel) => void} */
let resume;
/** @type {Promise<Channel>} */
let resumed;
/** Counts fresh starts, so that no request is resent into another room or as another player. */
let era = 0;
/** A socket that has been greeted under a new name or key, and takes over. @type {Greeting | null} */
let successor = null;
/** @type {(event: RoomEvent) => void} */
let onEvent;

/**
 * @param {{ take: (event: RoomEvent) => void, rejoin: (ask: Ask) => Promise<void>,
 *   compare: (seq: number | null) => void }} feed
 */
export async function stayConnected({ take, rejoin, compare }) {
	const beat = () => {
		if (line.isOnline && channel.isIdle)
			channel.ask("ping").then(({ seq }) => compare(seq), refusalOf);
	};
	setInterval(beat, HEARTBEAT_MS);
	document.addEventListener("visibilitychange", beat);
	onEvent = take;
	hold();
	for (let attempt = 0; ; attempt++) {
		const greeting = successor ?? greet(saved);
		successor = null;
		channel = greeting.channel;
		let wasOnline = false;
		try {
			const { player, token, levels } = await greeting.welcome;
			if (token !== saved.token) remember({ token });
			await rejoin(channel.ask);
			Object.assign(line, { isOnline: true, isLost: false, player, levels });
			resume(channel);
			redraw();
			await channel.closed;
			if (line.isOnline) hold();
			attempt = 0;
			wasOnline = true;
		} catch (error) {
			const { code } = refusalOf(error);
			if (code === "bad_token") remember({ token: "" });
			if (code === "bad_message") remember({ name: "" });
			channel.close();
		}
		if (successor) continue;
		line.isLost = true;
		redraw();
		await pause(attempt);
		// Firefox holds a websocket back for up to a minute after failed ones, so none is wasted.
		while (!wasOnline && !(await isServerUp())) await pause(++attempt);
	}
}

/** Resolves with the reply, however many sockets that takes, or throws a `Refusal`. @type {Ask} */
export const ask = async (t, fields) => {
	const asked = era;
	for (let attempt = 0; ; attempt++) {
		const current = await resumed;
		if (asked !== era) throw lost();
		try {
			return await current.ask(t, fields);
		} catch (error) {
			// A chain may have moved on since. What stands of it is read from `state`.
			if (!refusalOf(error).isOutage || t === "chain") throw error;
			if (attempt > 0) complain(error);
			await pause(attempt);
		}
	}
};

/** Asks, shows any refusal, and says whether it was done. @param {string} t @param {object} [fields] */
export const tell = (t, fields) =>
	ask(t, fields).then(
		() => true,
		(error) => !!complain(error),
	);

/** @param {unknown} error @returns {undefined} */
export function complain(error) {
	const { code, message } = refusalOf(error);
	if (code !== "lost") notify(message);
}

/** Drops the socket, and its place in a room, but keeps every seat. */
export function startAfresh() {
	era++;
	if (line.isOnline) hold();
	channel.close();
}

/**
 * Takes another name or key, once the server has accepted it on a socket of its own.
 * @param {{ name?: string, token?: string, formerKeys?: string[] }} identity
 */
export async function become(identity) {
	const trial = greet({ ...saved, ...identity });
	try {
		const { token } = await trial.welcome;
		remember({ ...identity, token });
		successor?.channel.close();
		successor = trial;
		startAfresh();
		return true;
	} catch (error) {
		trial.channel.close();
		notify(refusalOf(error).message);
		return false;
	}
}

/** A key as the server spells it, if it is one. Nothing here changes. @param {string} token */
export async function checkKey(token) {
	const trial = greet({ ...saved, token });
	const welcome = await trial.welcome.catch((error) => notify(refusalOf(error).message));
	trial.channel.close();
	return welcome?.token;
}

/** Makes a request safe to repeat. `randomUUID` would need https. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @typedef {ReturnType<typeof greet>} Greeting */

/** @param {{ name: string, token: string }} identity */
function greet({ name, token }) {
	const channel = new Channel(onEvent);
	const lang = document.documentElement.lang;
	const welcome = channel.ask("hello", {
		v: 1,
		name: name || _("Guest"),
		token: token || null,
		lang,
	});
	return { channel, welcome };
}

/** A proxy answers for a server that is down, with a status of 500 or more. */
const isServerUp = () =>
	fetch("/livez", { cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) }).then(
		({ status }) => status < 500,
		() => false,
	);

function hold() {
	line.isOnline = false;
	resumed = new Promise((resolve) => {
		resume = resolve;
	});
	redraw();
}

/** Growing, and uneven so that a restart does not bring everyone back at once. @param {number} attempt */
function pause(attempt) {
	const longest = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** attempt);
	return new Promise((resolve) => setTimeout(resolve, (longest * (1 + Math.random())) / 2));
}
