// Between an invite and its room: your name, a full table, or a link that leads nowhere.

import { face } from "../board/plates.js";
import { room } from "../net/room.js";
import { door, enter, goBy, goHome } from "../route.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { listed } from "../words.js";
import { nameField, typedName } from "./home.js";
import { ruleNotes } from "./setup.js";

export function doorScreen() {
	const { card, refusal } = door;
	const trouble = room.loss || (refusal?.code !== "room_full" && refusal?.message);
	if (trouble) {
		const title =
			refusal?.code === "no_such_room"
				? "This link is wrong, or has expired"
				: "You cannot be in this room";
		return porch(
			"Owl",
			title,
			h("p", trouble),
			button("Start a new game", goHome, { class: "primary" }),
		);
	}
	if (!card) return porch("Hare", "Finding the room…");
	const isFull = !!refusal || !card.names.includes(null);
	const go = async (/** @type {boolean} */ watch) =>
		(await goBy(typedName())) && enter(card.room, watch);
	const onsubmit = (/** @type {Event} */ event) => {
		event.preventDefault();
		go(isFull);
	};
	const seated = card.names.filter(Boolean);
	return porch(
		"Fox",
		`${card.host || "A friend"} invites you to Chinese checkers`,
		seated.length > 0 && h("p.soft", `At the table: ${listed(seated)}.`),
		ruleNotes(card.rules),
		isFull && h("p", "Every seat is taken. You can watch, and ask the host for a camper's seat."),
		h(
			"form.stack",
			{ onsubmit },
			nameField(),
			h("button.primary", isFull ? "Watch" : "Take a seat"),
			!isFull && button("Just watch", () => go(true), { class: "link" }),
		),
	);
}

/** @param {string} camper @param {string} title @param {View[]} body */
const porch = (camper, title, ...body) =>
	h("section.card.stack", face("red", { name: camper }), h("h1", title), body);
