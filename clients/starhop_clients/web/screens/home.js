// The front page.

import { picture } from "../board/picture.js";
import { ask, complain, line, tell } from "../net/line.js";
import { create, goBy, visit } from "../route.js";
import { remember, saved } from "../saved.js";
import { button, card, entry, select, smallButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/screen.js";
import { counted, listed, named, ordinal, unusualRules } from "../words.js";
import { openHelp } from "./help.js";
import { openReplay } from "./replay.js";
import { sizePicker } from "./setup.js";
import { openStatistics } from "./statistics.js";

const REFRESH_MS = 10_000;
const hero = picture("A star-shaped board, set for six", {
	points: [0, 1, 2, 3, 4, 5],
});

/** @type {Replies["games"] & Replies["rooms"]} */
const lists = { unfinished: [], finished: [], rooms: [] };
let isStarting = false;

export function homeScreen() {
	const welcome = h(
		"section.card.stack.welcome",
		h("h1", "Chinese checkers, round the campfire"),
		nameField(),
		h(
			"div.setting",
			"Players",
			sizePicker(saved.seats, (seats) => remember({ seats })),
		),
		select("Campers", named(line.levels), level(), (level) => remember({ level })),
		button("Play against campers", () => begin(playCampers), { class: "primary" }),
		button("Make a room for friends", () => begin(() => create(Array(saved.seats).fill("human")))),
		entry("Room code or link", "Join", join, {
			autocapitalize: "characters",
			spellcheck: "false",
		}),
		h(
			"div.row.even",
			button("How to play", openHelp, { class: "link" }),
			button("Statistics", openStatistics, { class: "link" }),
		),
	);
	const games = [
		...lists.unfinished.map((room) => roomRow(room, "Resume")),
		...lists.finished.map(gameRow),
	];
	const rooms = lists.rooms.map((room) =>
		roomRow(room, room.names.includes(null) ? "Join" : "Watch"),
	);
	return [
		hero,
		welcome,
		h(
			"div.shelves",
			{ key: line.player, after: keepFresh },
			shelf("My games", games, "Your games will wait for you here."),
			shelf("Open rooms", rooms, "Nobody has listed a room just now."),
		),
	];
}

export const nameField = () =>
	h(
		"label.setting",
		"Your name",
		h("input", {
			key: saved.name,
			id: "name",
			value: saved.name,
			placeholder: "Guest",
			autocomplete: "nickname",
		}),
	);

export const typedName = () =>
	/** @type {HTMLInputElement} */ (document.getElementById("name")).value.trim();

const level = () => (line.levels.includes(saved.level) ? saved.level : (line.levels[0] ?? ""));

/** @param {string} code */
const join = async (code) => (await goBy(typedName())) && visit(code);

async function playCampers() {
	await ask("ping"); // The levels come with the connection.
	if (await create(["human", ...Array(saved.seats - 1).fill(level())])) await tell("start");
}

/** A double tap makes one room. @param {() => Promise<unknown>} action */
async function begin(action) {
	if (isStarting) return;
	isStarting = true;
	if (await goBy(typedName())) await action().catch(complain);
	isStarting = false;
}

/** @param {HTMLElement} element @param {boolean} isNew */
async function keepFresh(element, isNew) {
	while (isNew && element.isConnected) {
		await refresh();
		await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
	}
}

async function refresh() {
	Object.assign(
		lists,
		...(await Promise.all(["games", "rooms"].map((t) => ask(t).catch(complain)))),
	);
	redraw();
}

/** @param {string} title @param {View[]} rows @param {string} otherwise */
const shelf = (title, rows, otherwise) =>
	card(title, rows.length ? h("ul.list", rows) : h("p.soft", otherwise));

/** @param {RoomCard} room @param {string} verb */
function roomRow({ room, names, host, rules }, verb) {
	const free = names.filter((name) => !name).length;
	const title = listed(names.filter(Boolean)) || host;
	return row(
		title,
		[free ? counted(free, "free seat") : room],
		rules,
		smallButton(verb, () => join(room)),
	);
}

/** @param {GameCard} game */
function gameRow({ game, names, seat, place, ended, rules }) {
	const day = new Date(ended * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
	return row(
		listed(names),
		[`${ordinal(place)} place`, day],
		rules,
		smallButton("Replay", () => openReplay(game, { seat })),
	);
}

/** @param {string} title @param {string[]} facts @param {Rules} rules @param {View} action */
function row(title, facts, rules, action) {
	const all = [...facts, ...unusualRules(rules).map(({ label }) => label)];
	return h("li.row", h("span.grow", h("b", title), h("small", all.join(" · "))), action);
}
