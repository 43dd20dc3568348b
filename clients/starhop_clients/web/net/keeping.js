// What the server keeps for this browser: the profile's changes, and a cookie that outlasts storage.

import { deviceLabel } from "../names.js";
import { remember, saved, unsynced } from "../saved.js";
import { refusalOf } from "./channel.js";
import { ask, line, newKey } from "./line.js";
import { room } from "./room.js";

const session = { token: "", device: "" };
let isSaving = false;
let refused = "";

/** This browser among the player's devices, or "" while that is unknown. */
export const ownDevice = () => saved.device || session.device;

/** Does whatever is due, which is usually nothing. */
export function keepOnServer() {
	// Another tab may have taken another key, which this one is about to follow.
	if (!line.isOnline || line.token !== saved.token) return;
	// Nothing is stored for a newcomer who has only looked in.
	if (!line.isKnown && !room.state) return;
	if (session.token !== line.token) renewCookie();
	if (!isSaving) saveProfile();
}

async function renewCookie() {
	const { token } = Object.assign(session, { token: line.token, device: "" });
	if (!saved.browser) remember({ browser: newKey() });
	const body = JSON.stringify({ token, label: deviceLabel(), browser: saved.browser });
	try {
		const { device } = await (await fetch("/session", { method: "POST", body })).json();
		if (token === session.token) session.device = device;
	} catch {
		// The key in storage serves meanwhile, and the next visit asks again.
	}
}

async function saveProfile() {
	const changes = unsynced();
	const text = JSON.stringify([line.player, changes]);
	if (!Object.keys(changes).length || text === refused) return;
	const { name, ...settings } = changes;
	isSaving = true;
	try {
		await ask("save_profile", { name, settings });
		remember({ synced: { ...saved.synced, ...changes } });
	} catch (error) {
		if (refusalOf(error).code !== "lost") refused = text;
	}
	isSaving = false;
}
