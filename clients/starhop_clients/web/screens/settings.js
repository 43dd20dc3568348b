// This device's preferences, and the key that carries you to another.

import { HOP_MS } from "../board/stage.js";
import { become } from "../net/line.js";
import { goBy, goHome } from "../route.js";
import { remember, saved } from "../saved.js";
import { button, entry, select, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify, openSheet } from "../ui/screen.js";
import { copy } from "../ui/sharing.js";
import { named } from "../words.js";
import { closeReplay } from "./replay.js";

export const openSettings = () =>
	openSheet("Settings", () => [
		select("Theme", named(["auto", "light", "dark"]), saved.theme, (theme) => remember({ theme })),
		select("Animation", named(Object.keys(HOP_MS)), saved.speed, (speed) => remember({ speed })),
		toggle("Sounds", saved.sound, (sound) => remember({ sound })),
		entry(
			"Your name",
			"Rename",
			async (name) => (await goBy(name)) && notify(`You are now ${name}.`),
			{ value: saved.name },
		),
		button("Play on another device", openKey),
	]);

const openKey = () =>
	openSheet("Your key", () => [
		h(
			"p",
			"Enter this key on another device to have your seats, games and statistics there. Keep it to yourself: whoever has it is you.",
		),
		h("b.code.whole", saved.token),
		button("Copy key", () => copy(saved.token, "Key")),
		h("h3", "Bring a key here"),
		h("small", "It replaces the one above, so keep a copy of that if it has games that you want."),
		entry("A key from another device", "Use key", useKey, { spellcheck: "false" }),
	]);

/** @param {string} token */
async function useKey(token) {
	if (!(await become({ token }))) return;
	closeReplay();
	goHome();
	notify("Welcome back. Your games are below.");
}
