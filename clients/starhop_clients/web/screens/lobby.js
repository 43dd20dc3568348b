// Before the game: who sits where.

import { badge, marbles, viewBox } from "../board/drawing.js";
import { face, paintOf, plates } from "../board/plates.js";
import { line, tell } from "../net/line.js";
import { isHost } from "../net/room.js";
import { boardBox, frameFor, seatsOf } from "../play/table.js";
import { leave } from "../route.js";
import { button, card, entry, segments, select, smallButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeSheet, openSheet } from "../ui/screen.js";
import { capital, counted, named, PAINTS, RULES, SHAPES, seatNote } from "../words.js";
import { company } from "./company.js";
import { invite } from "./invite.js";
import { proposals } from "./proposals.js";
import { changeRule, resized, setUp, sizePicker } from "./setup.js";

/** @type {[string, View][]} */
const SWATCHES = PAINTS.map((paint) => [
	paint,
	[badge(paint), h("span.unseen", `${capital(paint)} ${SHAPES[paint]}`)],
]);

/** @param {State} state */
export function lobbyScreen(state) {
	const frame = frameFor(state);
	const opening = h(
		"svg",
		{ viewBox: viewBox(frame), "aria-hidden": true },
		marbles(frame, state.paints, state.board),
	);

	const size = sizePicker(state.seats.length, (count) =>
		tell("configure", { seats: resized(state, count) }),
	);
	const seats = h(
		"section.card.stack",
		h("div.row", h("h1.grow", "The table"), isHost(state) && size),
		h(
			"ul.seats",
			state.seats.map((_, number) => seatRow(state, number)),
		),
		proposals(state),
		starter(state),
	);
	return [
		h("div.stack", isHost(state) && card("Invite friends", invite(state)), seats, company(state)),
		h(
			"div.stack",
			boardBox(frame, state, opening, plates(frame, state, seatsOf(state))),
			setUp(state),
		),
	];
}

/** @param {State} state */
function starter(state) {
	const exit = button("Leave the room", leave, { class: "link" });
	if (!isHost(state)) {
		const host = state.people.find(({ player }) => player === state.host);
		return [h("p.waiting", `Waiting for ${host?.name ?? "the host"} to start.`), exit];
	}
	const free = state.seats.filter(({ name }) => !name).length;
	const suggestions = state.suggest
		.filter((rule) => rule in RULES)
		.map((rule) => {
			const accept = smallButton(RULES[rule].label, () => changeRule(rule, true));
			return h("div.banner", h("span.grow", h("strong", "A tip. "), RULES[rule].text), accept);
		});
	return [
		suggestions,
		button("Start the game", () => tell("start"), { class: "primary" }),
		free > 0 && h("small", `Start now, and campers take the ${counted(free, "free seat")}.`),
		exit,
	];
}

/** @param {State} state @param {number} seat */
function seatRow(state, seat) {
	const { name, kind, player } = state.seats[seat];
	const paint = paintOf(state, seat);
	const isYours = state.yours.includes(seat);
	const note = [seatNote(state, seat), player && player === state.host && "host"].filter(Boolean);

	const choices = [/** @type {const} */ (["human", "Person"]), ...named(line.levels)];
	const kinds = state.seats.map(({ kind }) => kind);
	const change = (/** @type {string} */ to) =>
		tell("configure", { seats: kinds.map((kind, at) => (at === seat ? to : kind)) });
	const canShare = state.seat !== null && (!name || isHost(state));
	return h(
		"li",
		face(paint, { name, kind }),
		h("span.grow", h("b", name ?? "Free seat"), h("small", note.join(" · "))),
		!player && isHost(state) && select(`Seat ${seat + 1}`, choices, kind, change),
		player &&
			(isYours || isHost(state)) &&
			smallButton(isYours ? "Stand up" : "Unseat", () => tell("vacate", { seat })),
		h(
			"div.extras",
			isYours &&
				segments(`${name}'s colour`, SWATCHES, paint, (paint) => tell("paint", { seat, paint })),
			!player && smallButton("Sit here", () => tell("sit", { seat })),
			!player && canShare && smallButton("Share this device", () => addGuest(seat)),
		),
	);
}

/** @param {number} seat */
function addGuest(seat) {
	const add = async (/** @type {string} */ name) =>
		(await tell("add_guest", { name, seat })) && closeSheet();
	openSheet("Share this device", () => [
		h("p", "Seat someone beside you. The screen says whose turn it is."),
		entry("Their name", "Seat them", add, { autofocus: true }),
	]);
}
