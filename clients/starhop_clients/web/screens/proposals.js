// Questions that wait for someone's answer.

import { listed } from "../names.js";
import { line, tell } from "../net/line.js";
import { requestSentence } from "../play/news.js";
import { _ } from "../sentences.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { withShortNames } from "../words.js";

/** @param {State} state */
export const proposals = (state) =>
	h("div.stack.proposals", { "aria-live": "polite" }, questions(state));

/** A banner for each open request. @param {State} state */
export function questions(state) {
	const named = withShortNames(state);
	return named.proposals.map((each) => question(named, each));
}

/** @param {Proposal} proposal @param {boolean} yes */
export const answer = ({ proposal }, yes) => tell("answer", { proposal, yes });

/**
 * One with something to press scrolls into view when it first appears.
 * @param {string} key @param {string} sentence
 * @param {[label: string, action: () => unknown, isPrimary?: boolean][]} choices @param {string} [more]
 */
export function banner(key, sentence, choices, more) {
	const after = (/** @type {HTMLElement} */ element, /** @type {boolean} */ isNew) => {
		if (!isNew || !choices.length) return;
		// The rest of the page has yet to be drawn, and may move it.
		queueMicrotask(() => element.scrollIntoView({ block: "nearest" }));
	};
	return h(
		"div.banner",
		{ key, after },
		h("span.grow", more ? `${sentence} ${more}` : sentence),
		choices.map(([label, action, isPrimary]) =>
			button(label, action, { class: isPrimary ? "small primary" : "small" }),
		),
	);
}

/** @param {State} state @param {Proposal} proposal */
function question(state, proposal) {
	const { player, waiting } = proposal;
	const [key, sentence] = [`${proposal.proposal}`, requestSentence(proposal, state, line.player)];
	const refuse = () => answer(proposal, false);
	if (waiting.includes(line.player)) {
		return banner(key, sentence, [
			[_("Agree"), () => answer(proposal, true), true],
			[_("Decline"), refuse],
		]);
	}
	const others = state.people.filter((each) => waiting.includes(each.player));
	const names = listed(others.map(({ name }) => name));
	const more = names && _("Waiting for {names}.", { names });
	return banner(key, sentence, player === line.player ? [[_("Withdraw"), refuse]] : [], more);
}
