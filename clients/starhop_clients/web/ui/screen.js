// What is on show: the page, a sheet over it, a passing notice, and words for a screen reader.

import { h, render } from "./dom.js";

const NOTICE_MS = 6000;
const ANNOUNCEMENTS_KEPT = 8;

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const voice = /** @type {HTMLElement} */ (document.getElementById("voice"));
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));

/** @type {() => View} */
let page = () => null;
/** @type {{ title: string, body: () => View } | null} */
let sheet = null;
let notice = "";
let noticeTimer = 0;
let isDue = false;

/** @param {() => View} view */
export function show(view) {
	page = view;
	dialog.oncancel = closeSheet;
	dialog.onclose = () => dialog.open || closeSheet();
	dialog.onmousedown = (event) => event.target === dialog && closeSheet();
	redraw();
}

/** Changes that are made together are drawn once. */
export function redraw() {
	if (!isDue) queueMicrotask(draw);
	isDue = true;
}

function draw() {
	isDue = false;
	// A modal sheet covers all else, so the notice goes wherever the eye is.
	const toast = h("p.notice", { role: "alert" }, notice);
	render(root, [page(), !sheet && toast]);
	render(dialog, sheet && [framed(sheet), toast]);
	if (sheet && !dialog.open) dialog.showModal();
}

/** @param {{ title: string, body: () => View }} sheet */
function framed({ title, body }) {
	const after = (/** @type {HTMLElement} */ close, /** @type {boolean} */ isNew) =>
		isNew && dialog.open && close.focus();
	const close = h("button.round", { "aria-label": "Close", onclick: closeSheet, after }, "×");
	return h(
		"div.stack",
		{ key: title },
		h("div.row", h("h2.grow", { id: "title" }, title), close),
		body(),
	);
}

export const isSheetOpen = () => sheet !== null;

/** @param {string} title @param {() => View} body */
export function openSheet(title, body) {
	sheet = { title, body };
	notify("");
}

export function closeSheet() {
	sheet = null;
	dialog.close();
	redraw();
}

/** @param {string} text */
export function notify(text) {
	notice = text;
	clearTimeout(noticeTimer);
	if (text) noticeTimer = setTimeout(() => notify(""), NOTICE_MS);
	redraw();
}

/** @param {string} text */
export function announce(text) {
	voice.appendChild(document.createElement("p")).append(text);
	if (voice.children.length > ANNOUNCEMENTS_KEPT) voice.firstChild?.remove();
}
