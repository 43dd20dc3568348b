// Questions that wait for people's consent.

import { line, tell } from "../net/line.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { listed } from "../words.js";

/** @param {State} state */
export const proposals = (state) =>
	h(
		"div.stack.proposals",
		{ "aria-live": "polite" },
		state.proposals.map((each) => banner(state, each)),
	);

/** @param {State} state @param {Proposal} proposal */
function banner({ seats, people }, { proposal, kind, player, name, seat, waiting }) {
	const wishes = {
		undo: "to take a move back",
		end: "to end the game now",
		rematch: "for a rematch",
		seat: `to take over from ${seats[seat ?? 0].name}`,
	};
	const wish = /** @type {Record<string, string>} */ (wishes)[kind] ?? "for your consent";
	const answer = (/** @type {string} */ label, /** @type {boolean} */ yes) =>
		button(label, () => tell("answer", { proposal, yes }), { class: ["small", yes && "primary"] });
	if (waiting.includes(line.player)) {
		return h(
			"div.banner",
			h("span.grow", `${name} asks ${wish}.`),
			answer("Agree", true),
			answer("Decline", false),
		);
	}
	const isYours = player === line.player;
	const others = listed(
		people.filter((each) => waiting.includes(each.player)).map((each) => each.name),
	);
	const text = `${isYours ? "You ask" : `${name} asks`} ${wish}. Waiting for ${others}.`;
	return h("div.banner", h("span.grow", text), isYours && answer("Withdraw", false));
}
