// The key that carries you to another device.

import { ask, become, checkKey, complain } from "../net/line.js";
import { goHome } from "../route.js";
import { saved } from "../saved.js";
import { _, ngettext } from "../sentences.js";
import { button, confirm, entry, smallButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/screen.js";
import { copy } from "../ui/sharing.js";

export const keyPage = () => [
	h(
		"p",
		_(
			"Enter this key on another device to have your seats, games and statistics there. Keep it to yourself: whoever has it is you.",
		),
	),
	h("b.code.whole", saved.token),
	button(_("Copy key"), () => copy(saved.token, _("Key copied."))),
	h("h3", _("Bring a key here")),
	h("small", _("It replaces the one above, in every tab of this browser.")),
	entry(_("A key from another device"), _("Use key"), useKey, { spellcheck: "false" }),
	saved.formerKeys.length > 0 && h("h3", _("Keys that you had here")),
	saved.formerKeys.map((key) =>
		h(
			"div.row",
			h("code.grow.whole", key),
			smallButton(_("Use again"), () => useKey(key)),
		),
	),
];

/** @param {string} text */
async function useKey(text) {
	const token = await checkKey(text);
	if (!token) return;
	if (token === saved.token) return notify(_("That is already this browser's key."));
	const games = await ask("games").catch(complain);
	if (!games) return;
	const open = games.unfinished.length;
	if (!open && !games.finished.length) return takeKey(token, false);
	const warning = open
		? ngettext(
				"You have an unfinished game under your present key, and every tab will leave it. That key stays listed here, so you can return.",
				"You have {count} unfinished games under your present key, and every tab will leave them. That key stays listed here, so you can return.",
				open,
			)
		: _("Your results stay with your present key. It stays listed here, so you can return.");
	confirm(_("Change key"), warning, () => takeKey(token, true));
}

/** @param {string} token @param {boolean} keepsOld */
async function takeKey(token, keepsOld) {
	const others = saved.formerKeys.filter((key) => key !== token);
	const formerKeys = keepsOld ? [saved.token, ...others] : others;
	if (!(await become({ token, formerKeys }))) return;
	goHome();
	notify(_("Welcome back. Your games are below."));
}
