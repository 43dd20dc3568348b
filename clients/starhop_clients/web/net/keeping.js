// What the server keeps for this browser: the profile's changes, and a cookie that outlasts storage.
// The screens past the door import it, and from then on it works by itself.

import { door, here } from "../route.js";
import { onRemember, remember, saved, unsynced } from "../saved.js";
import { _ } from "../sentences.js";
import { refusalOf } from "./channel.js";
import { ask, line, newKey, onConnected } from "./line.js";
import { listen, room } from "./room.js";

/** A user agent names its forebears too, so the first that matches is taken. */
const BROWSERS = {
	Edg: "Edge",
	OPR: "Opera",
	"Firefox|FxiOS": "Firefox",
	"Chrome|CriOS": "Chrome",
	Safari: "Safari",
};
const SYSTEMS = {
	iPhone: "iPhone",
	iPad: "iPad",
	Android: "Android",
	Windows: "Windows",
	Mac: "Mac",
	CrOS: "ChromeOS",
	Linux: "Linux",
};

const session = { token: "", device: "" };
let isSaving = false;
let refused = "";

/** This browser among the player's devices, or "" while that is unknown. */
export const ownDevice = () => saved.device || session.device;

export function deviceLabel() {
	const [browser, system] = [BROWSERS, SYSTEMS].map(
		(names) => Object.entries(names).find(([sign]) => navigator.userAgent.match(sign))?.[1],
	);
	return browser && system ? _("{browser} on {system}", { browser, system }) : _("A browser");
}

function keep() {
	// Another tab may have taken another key, which this one is about to follow.
	if (!line.isOnline || line.token !== saved.token) return;
	// Nothing gets ahead of taking a seat, and nothing is stored for someone who only looks in.
	const isAtDoor = here.room !== undefined || door.making;
	const isLookingIn = here.replay?.isShared || !(line.isKnown || saved.name);
	if (!room.state && (isAtDoor || isLookingIn)) return;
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

const keepSoon = () => setTimeout(keep);
onConnected(keepSoon);
onRemember(keepSoon);
listen((_event, _state, before) => before || keepSoon());
