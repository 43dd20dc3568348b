// Short illustrated pages: the rules, how to win, and the keys.

import { picture } from "../board/picture.js";
import { segments } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/screen.js";
import { RULES } from "../words.js";

const MIDDLE = "-110 -88 220 176";
const START = "-130 55 260 250";
const HOME = "-110 -305 220 215";

/** @param {string} title @param {string} text @param {Parameters<typeof picture>[1]} diagram */
const lesson = (title, text, diagram) =>
	h("div.lesson", picture(`Diagram: ${title}`, diagram), h("div", h("h3", title), h("p", text)));

const rules = () => [
	lesson(
		"Race across",
		"Be first to move all your marbles to the opposite point, your home. A turn moves one marble.",
		{ points: [0, 3] },
	),
	lesson("Step", "Move to any empty hole next door. A dot marks each step.", {
		red: "i5",
		marks: { step: "h5 h6 i4 i6 j5 j6" },
		box: MIDDLE,
	}),
	lesson(
		"Or hop",
		"Jump one marble of any colour, straight into the empty hole behind it. A gold ring marks each hop.",
		{ red: "j4 j5", blue: "i4", marks: { hop: "h5 j6" }, box: MIDDLE },
	),
	lesson(
		"And hop again",
		"Hops make a chain, which may turn and stop anywhere. A dashed ring plays it all at once.",
		{ red: "k4 j4", blue: "i5 h7", marks: { hop: "i4", far: "i6 g8" }, box: MIDDLE },
	),
	h(
		"small",
		"A seat with no move passes. If nobody gets further for 50 rounds, the nearest to home wins.",
	),
];

const winning = () => [
	lesson(
		"Build ladders",
		"Leave marbles a gap apart, and those behind cross the board in one turn. Use your rivals' ladders too.",
		{ red: "k5 j5 h6", moves: ["k5-i5-g7"], box: MIDDLE },
	),
	lesson(
		"The sidewinder",
		"Step a front corner outwards, n1-m5 or n4-m9, then hop the rest over it.",
		{ points: [0], moves: ["n1-m5"], box: START },
	),
	lesson(
		"Keep together",
		"Marbles near the middle line hop each other. Leave no stragglers: alone, a marble can only step.",
		{ red: "q1 m6 l6 l7 m8", marks: { movable: "q1" }, box: START },
	),
	lesson("Fill the tip first", "Go deep into your home, to leave room for the marbles to come.", {
		red: "e7 b1 d2 c3 d4",
		moves: ["e7-c1-a1"],
		box: HOME,
	}),
	lesson(
		"Stop a chain early",
		"The longest chain is not always best. Stop where you make a rung for yourself, or block a rival's.",
		{ red: "k5 j5", blue: "h6", moves: ["k5-i5"], marks: { hop: "g7" }, box: MIDDLE },
	),
];

const KEYS = {
	Arrows: "Move the focus, or step through a replay",
	"Enter, Space": "Pick up and put down",
	E: "End a chain",
	U: "Undo",
	H: "Hint",
	Escape: "Put the marble down, take back the chain, or open the menu",
	"n1-m5, /": "Just type a move, then Enter",
	T: "Chat",
	V: "Copy the invite",
	"Y, N, W": "Agree to a request, decline it, or withdraw your own",
	X: "End a stalled game now",
	"?": "These pages",
};

/** @param {[View, string][]} pairs */
const glossary = (pairs) =>
	h(
		"dl",
		pairs.map(([term, text]) => [h("dt", term), h("dd", text)]),
	);

/** @type {Record<string, () => View>} */
const PAGES = {
	Rules: rules,
	"How to win": winning,
	Variants: () => glossary(Object.values(RULES).map(({ label, text }) => [label, text])),
	Keys: () => glossary(Object.entries(KEYS).map(([key, text]) => [h("kbd", key), text])),
};

export function openHelp() {
	let page = "Rules";
	const tabs = Object.keys(PAGES).map((name) => /** @type {const} */ ([name, name]));
	const turnTo = (/** @type {string} */ name) => {
		page = name;
	};
	openSheet("How to play", () => [
		segments("Pages", tabs, page, turnTo),
		h("div.stack", { key: page }, PAGES[page]()),
	]);
}
