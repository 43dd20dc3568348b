// The card's place for words. It keeps its height, so that the board stays still under a finger.

import { h } from "../ui/dom.js";
import { notify, placeNotice, redraw } from "../ui/screen.js";

let isInView = true;
const watcher = new IntersectionObserver(
	(entries) => {
		isInView = entries[entries.length - 1].intersectionRatio >= 0.5;
		redraw();
	},
	{ threshold: 0.5 },
);

/** The observer is a frame behind when a new screen starts at its top. */
const isScrolledAway = () => !isInView && scrollY > 0;

/** @param {string[]} told @param {View[]} questions @param {string} [guidance] for when there is nothing else */
export function messages(told, questions, guidance) {
	const text = [...new Set(told)].join(" ");
	// Further down a phone's page there is no board for a floating notice to cover.
	const notice = isScrolledAway() ? "" : placeNotice();
	const after = (/** @type {HTMLElement} */ element, /** @type {boolean} */ isNew) => {
		if (!isNew) return;
		watcher.disconnect();
		watcher.observe(element);
	};
	return h(
		"div.messages",
		{ after },
		h(
			"p.note",
			h("strong", { role: "status" }, text),
			h("strong", { role: "alert" }, !text.includes(notice) && notice),
			h("span", !text && !notice && !questions.length && guidance),
		),
		h("div.stack.proposals", { "aria-live": "polite" }, questions),
	);
}

/** Repeats something in a floating notice, if the card is out of sight. @param {string} text */
export function echoIfUnseen(text) {
	if (isScrolledAway() && text) notify(text);
}
