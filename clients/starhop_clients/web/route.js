// The address bar, and the ways into and out of a room.

import { refusalOf } from "./net/channel.js";
import { ask, become, complain, newKey, tell } from "./net/line.js";
import { listen, room, stepOut } from "./net/room.js";
import { saved } from "./saved.js";
import { closeSheet, redraw } from "./ui/screen.js";

/** What stands between an invite and its room: a name to give, or a refusal. */
export const door = {
	/** @type {RoomCard | null} */
	card: null,
	/** @type {{ code: string, message: string } | null} */
	refusal: null,
};

export const invitedTo = () => location.pathname.match(/^\/r\/(.*)/i)?.[1];

export function followAddress() {
	// Coming back from a replay changes no address, and so no room.
	addEventListener("popstate", () => (room.state && room.state.room === invitedTo()) || arrive());
	listen((_, { room, yours }) => {
		const path = `/r/${room}`;
		const watch = !yours.length;
		if (location.pathname === path && history.state?.watch === watch) return;
		// Noted with the address, so that a reload makes no watcher a player.
		const how = invitedTo() === undefined ? "pushState" : "replaceState";
		history[how]({ ...history.state, watch }, "", path);
	});
	arrive();
}

export const goHome = () => navigate("/");

/** Gives up any seat, which in a game is to resign. */
export const leave = () => tell("leave").then(goHome);

/** @param {string} code or a whole invite @param {boolean} watch */
export async function enter(code, watch) {
	try {
		await ask("join", { room: code, watch });
	} catch (error) {
		door.refusal = refusalOf(error);
		redraw();
	}
}

/** Like following a link, but a wrong code leaves you where you typed it. @param {string} code */
export async function visit(code) {
	const found = await ask("peek", { room: code }).catch(complain);
	return found && navigate(`/r/${found.card.room}`);
}

/** @param {string} name */
export const goBy = async (name) => name === saved.name || become({ name });

/** @param {string[]} seats @param {object} [setUp] */
export const create = (seats, setUp) => tell("create", { seats, key: newKey(), ...setUp });

/** @param {string} path */
function navigate(path) {
	history.pushState({ saved: history.state?.saved }, "", path);
	return arrive();
}

async function arrive() {
	closeSheet();
	stepOut();
	Object.assign(door, { card: null, refusal: null });
	const code = invitedTo();
	if (code === undefined) return;
	const watch = history.state?.watch;
	try {
		const { card, seated } = await ask("peek", { room: location.pathname.slice(0, 100) });
		if (code !== invitedTo() || room.state) return;
		const isKnown = saved.name || seated || watch;
		if (isKnown) await enter(card.room, !!watch);
		if (!isKnown || door.refusal) door.card = card;
	} catch (error) {
		if (refusalOf(error).code !== "lost") door.refusal = refusalOf(error);
	}
	redraw();
}
