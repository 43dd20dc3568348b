// In a full lobby: who waits for a seat, and how the host can make room.

import { listed } from "../names.js";
import { tell } from "../net/line.js";
import { isHost, isWaiting } from "../net/room.js";
import { _, ngettext } from "../sentences.js";
import { button, smallButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { TABLE_SIZES } from "../variants.js";
import { changeTable } from "./setup.js";

/** @param {State} state */
const waiting = ({ people }) => people.filter((person) => person.waiting && person.present);

/** Who is waiting, as a sentence, or "". @param {State} state */
export function waitingNames(state) {
	const names = waiting(state).map(({ name }) => name);
	if (!names.length) return "";
	return ngettext(
		"{names} is waiting for a seat.",
		"{names} are waiting for seats.",
		names.length,
		{
			names: listed(names),
		},
	);
}

/** @param {State} state */
export function queue(state) {
	const names = waitingNames(state);
	const isFull = state.seats.every(({ name }) => name);
	if (names && isHost(state)) return banner(names, makeRoom(state));
	if (isWaiting(state)) return banner(_("Every seat is taken. You will get the next free one."));
	if (state.seat !== null || state.yours.length) return names && banner(names);
	const wait = () => tell("join", { room: state.room, wait: true });
	return banner(_("You are watching."), isFull && smallButton(_("Wait for a seat"), wait));
}

/** @param {string} text @param {View} [action] */
const banner = (text, action) => h("div.waiting", h("span.grow", text), action);

/** The smallest table that seats them all, or else the campers' seats. @param {State} state */
function makeRoom(state) {
	const { seats } = state;
	const wanted = seats.length + waiting(state).length;
	const size = TABLE_SIZES.find((each) => each >= wanted) ?? Math.max(...TABLE_SIZES);
	const props = { class: "small primary", after: bringIntoView };
	if (size > seats.length) {
		const label = ngettext("Make it {count} seat", "Make it {count} seats", size);
		return button(label, () => changeTable({ seats: size }), props);
	}
	const camper = seats.findIndex(({ kind }) => kind !== "human");
	if (camper < 0) return null;
	const kinds = seats.map(({ kind }, at) => (at === camper ? "human" : kind));
	const label = _("Free {name}'s seat", { name: seats[camper].name });
	return button(label, () => tell("configure", { seats: kinds }), props);
}

/** @param {HTMLElement} element @param {boolean} isNew */
function bringIntoView(element, isNew) {
	if (isNew && !document.activeElement?.matches("input:not([role])"))
		element.parentElement?.scrollIntoView({ block: "nearest" });
}
