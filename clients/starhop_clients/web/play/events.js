// Waiting for something to happen in the room. A reply comes before the event that it causes.

import { listen } from "../net/room.js";

/** @typedef {(event: RoomEvent, state: State) => boolean} Test */
/** @type {Map<(happened: boolean) => void, Test>} */
const waiting = new Map();

export function followEvents() {
	listen((event, state, before) => {
		for (const [resolve, test] of waiting) {
			if (before && !test(event, state)) continue;
			waiting.delete(resolve);
			resolve(!!before);
		}
	});
}

/** True after an event that passes the test; false if the room was left first. @param {Test} test @returns {Promise<boolean>} */
export const nextEvent = (test) => new Promise((resolve) => waiting.set(resolve, test));
