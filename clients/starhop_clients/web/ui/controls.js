// Buttons, fields and the like. Each shows what it is told, so a refused change springs back.

import { _ } from "../sentences.js";
import { h } from "./dom.js";
import { closeSheet, openSheet, redraw } from "./screen.js";

const ICONS = {
	end: "M5 13l5 5L19 7",
	undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
	hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z",
	menu: "M4 7h16M4 12h16M4 17h16",
	games: "M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z",
	nudge: "M4 5h16v11h-9l-4 4v-4H4zM12 8v2.5M12 13v.1",
	help: "M8.5 9a3.5 3.5 0 115.5 2.9c-1.3.9-2 1.4-2 3.1M12 19v.1",
	sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 010 6M18 6a8 8 0 010 12",
	silent: "M4 10v4h3l5 4V6l-5 4zM16 10l5 5M21 10l-5 5",
	settings: "M4 8h16M4 16h16M9 5v6M15 13v6",
	first: "M7 6v12M17 6l-6 6 6 6",
	back: "M15 6l-6 6 6 6",
	next: "M9 6l6 6-6 6",
	last: "M17 6v12M7 6l6 6-6 6",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
	h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));

/**
 * A button that `isOff` stays focusable, so a keyboard does not lose its place between turns.
 * @param {View} label @param {() => unknown} action @param {Props} [props]
 */
export function button(label, action, { isOff, ...props } = {}) {
	const onclick = () => isOff || action();
	return h("button", { type: "button", "aria-disabled": !!isOff, onclick, ...props }, label);
}

/** @param {View} label @param {() => unknown} action */
export const smallButton = (label, action) => button(label, action, { class: "small" });

/** @param {keyof typeof ICONS} name @param {string} title @param {() => unknown} action */
export const iconButton = (name, title, action) =>
	button(icon(name), action, { class: "round", title, "aria-label": title });

/** @param {string} title @param {View[]} body */
export const card = (title, ...body) => h("section.card.stack", h("h2", title), body);

/**
 * @template T
 * @param {View} label @param {readonly Choice<T>[]} choices @param {T} value
 * @param {(value: T) => unknown} change @param {Props} [props]
 */
export function select(label, choices, value, change, props) {
	const isListed = choices.some(([each]) => each === value);
	const all = isListed ? choices : [...choices, /** @type {const} */ ([value, String(value)])];
	/** @param {HTMLSelectElement} list */
	const after = (list) => {
		list.selectedIndex = all.findIndex(([each]) => each === value);
	};
	/** @param {{ target: HTMLSelectElement }} event */
	const onchange = ({ target }) => change(all[target.selectedIndex][0]);
	const options = all.map(([, text]) => h("option", text));
	return h("label.setting", h("span", label), h("select", { after, onchange, ...props }, options));
}

/** @param {View} label @param {boolean} checked @param {(on: boolean) => unknown} change @param {Props} [props] */
export function toggle(label, checked, change, props) {
	const after = (/** @type {HTMLInputElement} */ box) => Object.assign(box, { checked });
	const onchange = () => change(!checked);
	const box = h("input", { type: "checkbox", role: "switch", after, onchange, ...props });
	return h("label.setting", h("span", label), box);
}

/**
 * A row of buttons, one of them pressed.
 * @template T
 * @param {string} label @param {readonly (readonly [T, View])[]} choices @param {T} value
 * @param {(value: T) => unknown} change
 */
export function segments(label, choices, value, change) {
	const press = (/** @type {T} */ choice) => {
		change(choice);
		redraw();
	};
	const buttons = choices.map(([each, text]) =>
		button(text, () => press(each), { "aria-pressed": each === value }),
	);
	return h("div.segments", { role: "group", "aria-label": label }, buttons);
}

/**
 * A line of text and its button. The line is emptied if `submit` resolves to true.
 * @param {string} label @param {string} verb @param {(text: string) => unknown} submit
 * @param {Props} [props]
 */
export function entry(label, verb, submit, props) {
	/** @param {SubmitEvent & { target: HTMLFormElement }} event */
	const onsubmit = async (event) => {
		event.preventDefault();
		const input = /** @type {HTMLInputElement} */ (event.target[0]);
		const text = input.value;
		if (!text.trim()) return input.focus();
		input.value = "";
		if (!(await submit(text.trim()))) input.value ||= text;
	};
	const named = { "aria-label": label, placeholder: label, autocomplete: "off" };
	return h("form.row", { onsubmit }, h("input.grow", { ...named, ...props }), h("button", verb));
}

/** @param {string} verb @param {string} warning @param {() => unknown} action */
export function confirm(verb, warning, action) {
	const go = () => {
		closeSheet();
		action();
	};
	const yes = button(verb, go, { class: "primary" });
	openSheet(verb, () => [h("p", warning), h("div.row.even", button(_("Cancel"), closeSheet), yes)]);
}
