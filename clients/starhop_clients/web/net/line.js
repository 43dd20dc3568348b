// A connection that outlasts its sockets: it reconnects, resumes its room and resends.

import { remember, saved } from "../saved.js";
import { notify, redraw } from "../ui/screen.js";
import { Channel, lost, refusalOf } from "./channel.js";

const HEARTBEAT_MS = 4000;
const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 2000;
const NAMELESS = "Guest";

export const line = { isOnline: false, player: "", levels: /** @type {string[]} */ ([]) };

/** @type {Channel} */
let channel;
/** @type {(channel: Channel) => void} */
let resume;
/** @type {Promise<Channel>} */
let resumed;
/** Counts fresh starts, so that no request is resent into another room or as another player. */
let era = 0;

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
	hold();
	for (let attempt = 0; ; attempt++) {
		channel = new Channel(take);
		try {
			const { player, token, levels } = await greet(channel, saved);
			if (token !== saved.token) remember({ token });
			await rejoin(channel.ask);
			Object.assign(line, { isOnline: true, player, levels });
			resume(channel);
			redraw();
			await channel.closed;
			hold();
			attempt = 0;
		} catch (error) {
			const { code } = refusalOf(error);
			if (code === "bad_token") remember({ token: "" });
			if (code === "bad_message") remember({ name: "" });
			channel.close();
		}
		await pause(attempt);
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
	channel.close();
}

/**
 * Takes another name or key, once the server has accepted it on a socket of its own.
 * @param {{ name?: string, token?: string }} identity
 */
export async function become(identity) {
	const trial = new Channel();
	try {
		const { token } = await greet(trial, { ...saved, ...identity });
		remember({ ...identity, token });
		startAfresh();
		return true;
	} catch (error) {
		notify(refusalOf(error).message);
		return false;
	} finally {
		trial.close();
	}
}

/** Makes a request safe to repeat. `randomUUID` would need https. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @param {Channel} channel @param {Saved} identity */
const greet = (channel, { name, token }) =>
	channel.ask("hello", { v: 1, name: name || NAMELESS, token: token || null });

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
