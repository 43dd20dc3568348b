// What this browser remembers.

import { redraw } from "./ui/screen.js";

const KEY = "starhop";
const VERSION = 1;

/** @typedef {typeof DEFAULTS} Saved */

const DEFAULTS = {
	name: "",
	token: "",
	/** Keys that this browser had before, the latest first. */
	formerKeys: /** @type {string[]} */ ([]),
	theme: "auto",
	sound: true,
	speed: "normal",
	seats: 2,
	level: "",
	/** Who moves first against campers: "you", "camper" or "random". */
	first: "you",
	rules: /** @type {Rules} */ ({}),
	pace: 700,
	/** Players whose chat this device hides. */
	muted: /** @type {string[]} */ ([]),
};

/** @type {Saved} */
export const saved = { ...DEFAULTS, ...usable(stored() ?? history.state?.saved) };

/** @param {Partial<Saved>} changes */
export function remember(changes) {
	Object.assign(saved, changes);
	try {
		// Merged with what is there, which another tab or a later release may have written.
		localStorage.setItem(
			KEY,
			JSON.stringify({ ...saved, version: VERSION, ...stored(), ...changes }),
		);
	} catch {
		// With storage refused, the tab's history still carries a seat through a reload.
		history.replaceState({ ...history.state, saved }, "");
	}
	redraw();
}

/** Takes up what other tabs save. @param {() => void} onNewKey */
export function followOtherTabs(onNewKey) {
	const catchUp = () => {
		const { token } = saved;
		Object.assign(saved, usable(stored() ?? undefined));
		if (saved.token && saved.token !== token) onNewKey();
		redraw();
	};
	// A page that Back brings out of the browser's cache has heard nothing meanwhile.
	for (const event of ["storage", "pageshow"]) addEventListener(event, catchUp);
}

/** @returns {Props | null} */
function stored() {
	try {
		const data = JSON.parse(localStorage.getItem(KEY) ?? "");
		return data.version >= VERSION ? data : null;
	} catch {
		return null;
	}
}

/** One damaged field costs only itself. @param {Props | undefined} data */
function usable(data) {
	const sound = Object.entries(DEFAULTS).filter(
		([name, value]) => data?.[name]?.constructor === value.constructor,
	);
	return Object.fromEntries(sound.map(([name]) => [name, data?.[name]]));
}
