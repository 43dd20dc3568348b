// The front page's lists: your games, and the rooms that are open to all.

import { listed, placeName } from "../names.js";
import { ask, complain, line } from "../net/line.js";
import { go, replayAddress } from "../route.js";
import { _, ngettext } from "../sentences.js";
import { card, smallButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/screen.js";
import { unusualRules } from "../variants.js";

const REFRESH_MS = 10_000;

/** @type {{ unfinished: RoomCard[], finished: GameCard[], rooms: RoomCard[] }} */
const lists = { unfinished: [], finished: [], rooms: [] };

/** @param {(room: string) => unknown} join */
export function gameLists(join) {
	const games = [
		...lists.unfinished.map((room) => roomRow(room, _("Resume"), join)),
		...lists.finished.map(gameRow),
	];
	const rooms = lists.rooms.map((room) =>
		roomRow(room, room.names.includes(null) ? _("Join") : _("Watch"), join),
	);
	return h(
		"div.lists",
		{ key: line.player, after: keepFresh },
		listCard(_("My games"), games, _("Your games will wait for you here.")),
		listCard(_("Open rooms"), rooms, _("Nobody has listed a room just now.")),
	);
}

/** @param {HTMLElement} element @param {boolean} isNew */
async function keepFresh(element, isNew) {
	while (isNew && element.isConnected) {
		const replies = await Promise.all(["games", "rooms"].map((t) => ask(t).catch(complain)));
		Object.assign(lists, ...replies);
		redraw();
		await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
	}
}

/** @param {string} title @param {View[]} rows @param {string} otherwise */
const listCard = (title, rows, otherwise) =>
	card(title, rows.length ? h("ul.list", rows) : h("p.soft", otherwise));

/** @param {RoomCard} room @param {string} verb @param {(room: string) => unknown} join */
function roomRow({ room, names, host, rules }, verb, join) {
	const free = names.filter((name) => !name).length;
	return row(
		listed(names.filter(Boolean)) || host,
		[free ? ngettext("{count} free seat", "{count} free seats", free) : room],
		rules,
		smallButton(verb, () => join(room)),
	);
}

/** @param {GameCard} card */
function gameRow({ game, names, place, won, stand_in_moves, hints, undos, ended, rules }) {
	const facts = [
		won ? _("You won") : placeName(place),
		place === 1 && won === false && _("Not counted as your win"),
		new Date(ended * 1000).toLocaleDateString(undefined, { dateStyle: "medium" }),
		stand_in_moves > 0 &&
			ngettext("{count} move played for you", "{count} moves played for you", stand_in_moves),
		hints > 0 && ngettext("{count} hint", "{count} hints", hints),
		undos > 0 && ngettext("{count} undo", "{count} undos", undos),
	];
	return row(
		listed(names),
		facts,
		rules,
		smallButton(_("Replay"), () => go(replayAddress({ game }))),
	);
}

/** @param {string} title @param {(string | false)[]} facts @param {Rules} rules @param {View} action */
function row(title, facts, rules, action) {
	const all = [...facts, ...unusualRules(rules).map(({ label }) => label)].filter(Boolean);
	return h("li.row", h("span.grow", h("b", title), h("small", all.join(" · "))), action);
}
