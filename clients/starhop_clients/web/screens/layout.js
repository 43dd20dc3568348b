// What the game and the replay share: a board with a card that is always in view beside it.

import { h } from "../ui/dom.js";
import { placeNotice } from "../ui/screen.js";

/** On a phone the two share the screen's height, and the board gives way. @param {View} board @param {View} card */
export const boardAndCard = (board, card) => h("div.play-area", h("div.space", board), card);

/**
 * The card's place for words. It keeps its height, so that the board stays still under a finger.
 * @param {string[]} told @param {View[]} questions @param {string} [guidance] for when there is nothing else
 */
export function messages(told, questions, guidance) {
	const notice = placeNotice();
	const text = [...new Set(told)].join(" ");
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
