// A player who is looking at a slow game hears of it from the page, and one who is not by a push.

import { addressOf } from "../addresses.js";
import { rest } from "../net/line.js";
import { listen, room } from "../net/room.js";
import { go } from "../route.js";
import { saved } from "../saved.js";
import { isSlow } from "../timing.js";
import { hasWorker, isSubscribed } from "./subscription.js";

let hasRested = false;
/** The `state` that ended the last rest. @type {State | null} */
let caughtUp = null;

export function followAttention() {
	if (!hasWorker) return;
	listen((event, state, before) => {
		caughtUp = hasRested && event.t === "state" ? state : null;
		hasRested = false;
		if (!before) tellWorker(state);
		heedVisibility();
	});
	// `storage` is another tab turning notices on or off.
	for (const event of ["visibilitychange", "subscriptionchange", "storage"])
		addEventListener(event, heedVisibility, true);
	navigator.serviceWorker.addEventListener("message", ({ data }) => {
		if (data.path !== pathOf(room.state)) go(data.path);
	});
}

/** Whether a push has already told what this state brings. @param {State} state */
export const wasPushed = (state) => state.seq === caughtUp?.seq;

/** @param {State | null} state */
const pathOf = (state) => addressOf({ room: state?.room });

/** The server sends no push to someone who has a connection in the room. */
function heedVisibility() {
	const { state } = room;
	const isSlowRoom = !!state && isSlow(state);
	const shouldRest = isSlowRoom && document.hidden && isSubscribed();
	hasRested ||= shouldRest;
	rest(shouldRest);
	if (isSlowRoom && !document.hidden && saved.noticesFor) closeNotices(pathOf(state));
}

/** So that a tap on this room's notice finds this window. @param {State} state */
async function tellWorker(state) {
	const { active } = await navigator.serviceWorker.ready;
	active?.postMessage({ path: pathOf(state) });
}

/** @param {string} path */
async function closeNotices(path) {
	const registration = await navigator.serviceWorker.ready;
	for (const notice of await registration.getNotifications())
		if (notice.data?.path === path) notice.close();
}
