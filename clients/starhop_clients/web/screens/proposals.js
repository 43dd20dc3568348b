// Questions that wait for people's consent.

import { line, tell } from "../net/line.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { listed } from "../words.js";

/** @type {Record<string, string>} */
const WISHES = {
	undo: "to take a move back",
	end: "to end the game now",
	rematch: "for a rematch",
};

/** @param {State} state */
export const proposals = (state) =>
	h(
		"div.stack.proposals",
		{ "aria-live": "polite" },
		state.proposals.map((each) => banner(state, each)),
	);

/** @param {Proposal} proposal @param {boolean} yes */
export const answer = ({ proposal }, yes) => tell("answer", { proposal, yes });

/** @param {State} state @param {Proposal} proposal */
function banner({ seats, people }, proposal) {
	const { kind, player, name, seat, waiting } = proposal;
	const wish =
		seat === null ? (WISHES[kind] ?? "for your consent") : `to take over from ${seats[seat].name}`;
	const choice = (/** @type {string} */ label, /** @type {boolean} */ yes) =>
		button(label, () => answer(proposal, yes), { class: yes ? "small primary" : "small" });
	if (waiting.includes(line.player)) {
		return h(
			"div.banner",
			h("span.grow", `${name} asks ${wish}.`),
			choice("Agree", true),
			choice("Decline", false),
		);
	}
	const isYours = player === line.player;
	const others = listed(
		people.filter((each) => waiting.includes(each.player)).map((each) => each.name),
	);
	const text = `${isYours ? "You ask" : `${name} asks`} ${wish}. Waiting for ${others}.`;
	return h("div.banner", h("span.grow", text), isYours && choice("Withdraw", false));
}
