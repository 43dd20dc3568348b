// The panel beside the board: chat, who is here, and in a game the moves.

import { line, newKey, tell } from "../net/line.js";
import { isHost, listen, room } from "../net/room.js";
import { remember, saved } from "../saved.js";
import { _ } from "../sentences.js";
import { confirm, entry, segments, smallButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { announce, notify, redraw } from "../ui/screen.js";
import { sound } from "../ui/sound.js";
import { shortened, shortName } from "../words.js";

const LINES_SHOWN = 200;
/** A line of chat beside the board is cut to this; the panel has all of it. */
const LONGEST_PREVIEW = 50;

let tab = "moves";
let unread = 0;

export function followChat() {
	listen((event, _state, before) => {
		if (!before) unread = 0;
		if (event.t !== "said" || event.player === line.player || saved.muted.includes(event.player))
			return;
		const chat = document.querySelector(".chat")?.getBoundingClientRect();
		const { name, text } = event;
		if (!chat) unread++;
		if (chat && chat.bottom < innerHeight) announce(_("{name}: {text}", { name, text }));
		else {
			const [who, start] = [shortName(name), shortened(text, LONGEST_PREVIEW)];
			notify(_("{name}: {text}", { name: who, text: start }));
		}
		sound("said");
	});
}

/** Opens a tab, ready to type in. @param {"moves" | "chat"} name */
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
	const panels = { ...(moves && { moves }), chat: () => chat(state), people: () => people(state) };
	const open = tab in panels ? tab : "chat";
	if (open === "chat") unread = 0;
	/** @type {Record<string, string>} */
	const labels = { moves: _("Moves"), chat: _("Chat"), people: _("People") };
	const counts = /** @type {Record<string, number>} */ ({
		chat: unread,
		people: state.people.filter(({ present }) => present).length,
	});
	const tabs = Object.keys(panels).map(
		(name) =>
			/** @type {const} */ ([
				name,
				[
					labels[name],
					counts[name] > 0 && h("i.count", { class: name === "chat" && "unread" }, counts[name]),
				],
			]),
	);
	const pick = (/** @type {string} */ name) => {
		tab = name;
	};
	return h(
		"section.card.stack.company",
		segments(_("Panels"), tabs, open, pick),
		h("div.stack.grow", { key: open }, panels[open]()),
	);
}

/** A list that keeps its newest line in view. @param {string} kind @param {string} label @param {View[]} lines @param {unknown} newest */
export function scroll(kind, label, lines, newest) {
	const after = (/** @type {HTMLElement} */ list) => {
		if (list.dataset.newest !== `${newest}`) list.scrollTop = list.scrollHeight;
		list.dataset.newest = `${newest}`;
	};
	return h("ol.scroll", { class: kind, "aria-label": label, tabindex: 0, after }, lines);
}

/** @param {State} state */
function chat(state) {
	const isMuted = state.people.some(({ player, muted }) => muted && player === line.player);
	const heard = room.chat.filter(({ player }) => !saved.muted.includes(player)).slice(-LINES_SHOWN);
	const lines = heard.map(({ name, text }) =>
		h("li", h("strong", h("bdi", name), " "), h("bdi", text)),
	);
	return [
		scroll("chat", _("Chat"), lines, heard.at(-1)?.seq),
		isMuted
			? h("small", _("The host has muted you, so you cannot chat."))
			: entry(_("Say something"), _("Send"), (text) => tell("say", { text, key: newKey() })),
	];
}

/** @param {State} state */
function people(state) {
	const rows = state.people.map((person) => {
		const { player, name, present, muted, bot, waiting } = person;
		const isSeated = state.seats.some((seat) => seat.player === player);
		const isYou = player === line.player;
		const note = [
			isYou && _("you"),
			player === state.host && _("host"),
			bot && _("bot"),
			!isSeated && (waiting ? _("waiting for a seat") : _("watching")),
			!present && _("away"),
			muted && _("muted by the host"),
		].filter(Boolean);
		return h(
			"li",
			h("b", name),
			h("small", note.join(" · ")),
			!isYou && h("div.extras", actions(state, person, isSeated)),
		);
	});
	return h("ul.scroll.list", { "aria-label": _("People"), tabindex: 0 }, rows);
}

/** @param {State} state @param {Person} person @param {boolean} isSeated */
function actions(state, { player, name, muted }, isSeated) {
	const isHushed = saved.muted.includes(player);
	const hush = () =>
		remember({
			muted: isHushed ? saved.muted.filter((each) => each !== player) : [...saved.muted, player],
		});
	const warning = _(
		"{name} leaves the room, and cannot come back as the same player. To keep everyone new out, lock the room.",
		{ name },
	);
	const remove = () => confirm(_("Remove"), warning, () => tell("remove", { player }));
	return [
		smallButton(isHushed ? _("Unmute") : _("Mute"), hush),
		isHost(state) && [
			smallButton(muted ? _("Unmute for all") : _("Mute for all"), () =>
				tell("mute", { player, muted: !muted }),
			),
			smallButton(_("Make host"), () => tell("hand_over", { player })),
			!(isSeated && state.phase === "playing") && smallButton(_("Remove"), remove),
		],
	];
}
