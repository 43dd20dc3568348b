// What is on show: the page, a sheet over it, a passing notice, and words for a screen reader.

import { _ } from "../sentences.js";
import { h, render } from "./dom.js";

/** @typedef {{ title: string, body: () => View }} Sheet */
/** @typedef {{ current: () => Sheet | null, leave: () => unknown }} Addressed */

const NOTICE_MS = 6000;
const ANNOUNCEMENTS_KEPT = 8;

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const voice = /** @type {HTMLElement} */ (document.getElementById("voice"));
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));

/** @type {() => View} */
let page = () => null;
/** A passing sheet, such as a menu or a question. @type {Sheet | null} */
let sheet = null;
/** The sheet that the address names, which lies under a passing one. @type {Addressed} */
let addressed = { current: () => null, leave() {} };
let isNoticePlaced = false;
let notice = "";
let noticeTimer = 0;
let isDue = false;

/** @param {() => View} view @param {Addressed} sheets */
export function show(view, sheets) {
	page = view;
	addressed = sheets;
	dialog.oncancel = (event) => {
		event.preventDefault();
		if (event.cancelable) dismiss();
	};
	// A browser may close it without asking.
	dialog.onclose = () => !dialog.open && isSheetOpen() && dismiss();
	dialog.onmousedown = (event) => {
		if (event.target === dialog) dismiss();
	};
	redraw();
}

/** Changes that are made together are drawn once. */
export function redraw() {
	if (!isDue) queueMicrotask(draw);
	isDue = true;
}

function draw() {
	isDue = false;
	isNoticePlaced = false;
	const front = sheet ?? addressed.current();
	if (!front) dialog.close();
	// A modal sheet covers all else, so the notice goes wherever the eye is.
	const toast = h("p.notice", { role: "alert" }, notice);
	render(root, [page(), !front && !isNoticePlaced && toast]);
	render(dialog, front && [framed(front), toast]);
	if (front && !dialog.open) dialog.showModal();
}

const dismiss = () => (sheet ? closeSheet() : addressed.leave());

/** @param {Sheet} sheet */
function framed({ title, body }) {
	const after = (/** @type {HTMLElement} */ close, /** @type {boolean} */ isNew) =>
		isNew && dialog.open && close.focus();
	const close = h("button.round", { "aria-label": _("Close"), onclick: dismiss, after }, "×");
	return h(
		"div.stack",
		{ key: title },
		h("div.row", h("h2.grow", { id: "title" }, title), close),
		body(),
	);
}

export const isSheetOpen = () => !!(sheet ?? addressed.current());

/** @param {string} title @param {() => View} body */
export function openSheet(title, body) {
	sheet = { title, body };
	notify("");
}

/** Closes a passing sheet. One with an address stays. */
export function closeSheet() {
	sheet = null;
	if (!isSheetOpen()) dialog.close();
	redraw();
}

/** The notice's text, for a screen that has a place for it. It then does not float. */
export function placeNotice() {
	isNoticePlaced = true;
	return isSheetOpen() ? "" : notice;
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
