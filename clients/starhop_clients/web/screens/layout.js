// What the game and the replay share: a board with a card that is always in view beside it.

import { h } from "../ui/dom.js";
import { placeNotice } from "../ui/screen.js";
import { shortened } from "../words.js";

const LONGEST_NAME = 14;

/** On a phone the two share the screen's height, and the board gives way. @param {View} board @param {View} card */
export const boardAndCard = (board, card) => h("div.top", h("div.space", board), card);

/**
 * The card's place for words. It keeps its height, so that the board stays still under a finger.
 * @param {string[]} told @param {Sketch[]} questions @param {string} [guidance] for when there is nothing else
 */
export function messages(told, questions, guidance) {
	const notice = placeNotice();
	// A banner says its own sentence, and need not be told as well.
	const said = questions.map(({ props }) => props["data-says"]);
	const text = [...new Set(told)].filter((sentence) => !said.includes(sentence)).join(" ");
	return h(
		"div.messages",
		h(
			"p.note",
			h("strong", { role: "status" }, text),
			h("strong", { role: "alert" }, notice),
			h("span", !text && !notice && !questions.length && guidance),
		),
		h("div.stack.proposals", { "aria-live": "polite" }, questions),
	);
}

/** So that a long name cannot push the rest of a sentence out of sight. @param {State} state @returns {State} */
export function withShortNames(state) {
	const short = (/** @type {string} */ name) => shortened(name, LONGEST_NAME);
	return {
		...state,
		seats: state.seats.map((seat) => ({ ...seat, name: seat.name && short(seat.name) })),
	};
}
