// The panel beside the board: chat, who is here, and in a game the moves.

import { line, newKey, tell } from "../net/line.js";
import { isHost, listen, room } from "../net/room.js";
import { remember, saved } from "../saved.js";
import { confirm, entry, segments, smallButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { announce, notify, redraw } from "../ui/screen.js";
import { sound } from "../ui/sound.js";

const LINES_SHOWN = 200;

let tab = "Moves";
let unread = 0;

export function followChat() {
	listen((event, _, before) => {
		if (!before) unread = 0;
		if (event.t !== "said" || event.player === line.player || saved.muted.includes(event.player))
			return;
		const chat = document.querySelector(".chat")?.getBoundingClientRect();
		const words = `${event.name}: ${event.text}`;
		if (!chat) unread++;
		(chat && chat.bottom < innerHeight ? announce : notify)(words);
		sound("said");
	});
}

/** Opens a tab, ready to type in. @param {string} name */
export function typeIn(name, start = "") {
	tab = name;
	redraw();
	queueMicrotask(() => {
		const input = /** @type {HTMLInputElement | null} */ (document.querySelector(".company input"));
		if (input && start) input.value = start;
		input?.focus();
	});
}

/** @param {State} state @param {() => View} [moves] */
export function company(state, moves) {
	/** @type {Record<string, () => View>} */
	const panels = { ...(moves && { Moves: moves }), Chat: chat, People: () => people(state) };
	const open = tab in panels ? tab : "Chat";
	if (open === "Chat") unread = 0;
	const counts = /** @type {Record<string, number>} */ ({
		Chat: unread,
		People: state.people.filter(({ present }) => present).length,
	});
	const tabs = Object.keys(panels).map(
		(name) =>
			/** @type {const} */ ([
				name,
				[name, counts[name] > 0 && h("i.count", { class: name }, counts[name])],
			]),
	);
	const pick = (/** @type {string} */ name) => {
		tab = name;
	};
	return h(
		"section.card.stack.company",
		segments("Panels", tabs, open, pick),
		h("div.stack.grow", { key: open }, panels[open]()),
	);
}

/** A list that keeps its newest line in view. @param {string} label @param {View[]} lines @param {unknown} newest */
export function scroll(label, lines, newest) {
	const after = (/** @type {HTMLElement} */ list) => {
		if (list.dataset.newest !== `${newest}`) list.scrollTop = list.scrollHeight;
		list.dataset.newest = `${newest}`;
	};
	return h(
		"ol.scroll",
		{ class: label.toLowerCase(), "aria-label": label, tabindex: 0, after },
		lines,
	);
}

function chat() {
	const heard = room.chat.filter(({ player }) => !saved.muted.includes(player)).slice(-LINES_SHOWN);
	const lines = heard.map(({ name, text }) =>
		h("li", h("strong", h("bdi", name), " "), h("bdi", text)),
	);
	return [
		scroll("Chat", lines, heard.at(-1)?.seq),
		entry("Say something", "Send", (text) => tell("say", { text, key: newKey() })),
	];
}

/** @param {State} state */
function people(state) {
	const rows = state.people.map((person) => {
		const { player, name, present, muted, bot } = person;
		const isSeated = state.seats.some((seat) => seat.player === player);
		const facts = {
			you: player === line.player,
			host: player === state.host,
			bot,
			watching: !isSeated,
			away: !present,
			"muted by the host": muted,
		};
		const note = Object.entries(facts).flatMap(([fact, isTrue]) => (isTrue ? fact : []));
		return h(
			"li",
			h("b", name),
			h("small", note.join(" · ")),
			!facts.you && h("div.extras", actions(state, person, isSeated)),
		);
	});
	return h("ul.scroll.list", { "aria-label": "People", tabindex: 0 }, rows);
}

/** @param {State} state @param {Person} person @param {boolean} isSeated */
function actions(state, { player, name, muted }, isSeated) {
	const isHushed = saved.muted.includes(player);
	const hush = () =>
		remember({
			muted: isHushed ? saved.muted.filter((each) => each !== player) : [...saved.muted, player],
		});
	const remove = () =>
		confirm("Remove", `${name} will not be able to come back.`, () => tell("remove", { player }));
	return [
		smallButton(isHushed ? "Unmute" : "Mute", hush),
		isHost(state) && [
			smallButton(muted ? "Unmute for all" : "Mute for all", () =>
				tell("mute", { player, muted: !muted }),
			),
			smallButton("Make host", () => tell("hand_over", { player })),
			!(isSeated && state.phase === "playing") && smallButton("Remove", remove),
		],
	];
}
