// What the first screens call levels, places, groups of people and this device.

import { _ } from "./sentences.js";

/** @type {Record<string, string>} */
const LEVELS = {
	gentle: _("Gentle"),
	steady: _("Steady"),
	sharp: _("Sharp"),
	ranger: _("Ranger"),
};

const PLACES = [
	_("1st place"),
	_("2nd place"),
	_("3rd place"),
	_("4th place"),
	_("5th place"),
	_("6th place"),
];

/** Each names those that it is built on too, so the first that matches is taken. */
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

/** A newer server may have levels that this page does not know. @param {string} level */
export const levelName = (level) => LEVELS[level] ?? level;

/** @param {string[]} levels @returns {Choice<string>[]} */
export const levelChoices = (levels) => levels.map((level) => [level, levelName(level)]);

export function deviceLabel() {
	const [browser, system] = [BROWSERS, SYSTEMS].map(
		(names) => Object.entries(names).find(([sign]) => navigator.userAgent.match(sign))?.[1],
	);
	return browser && system ? _("{browser} on {system}", { browser, system }) : _("A browser");
}

/** @param {number} place */
export const placeName = (place) => PLACES[place - 1];

/** @param {(string | null)[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names.map(String));
