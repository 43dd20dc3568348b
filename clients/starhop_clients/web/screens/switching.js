// Making this browser another player's, by a key or a link code, and stranding no game by it.

import { ask, become, complain } from "../net/line.js";
import { go } from "../route.js";
import { saved } from "../saved.js";
import { _, ngettext } from "../sentences.js";
import { notify } from "../ui/screen.js";
import { copy } from "../ui/sharing.js";

export const copyKey = () => copy(saved.token, _("Key copied."));

/** What would stay behind with the present key: a warning, "" for nothing, or null if unknown. */
export async function leftBehind() {
	const games = await ask("games").catch(complain);
	if (!games) return null;
	if (games.unfinished.length)
		return ngettext(
			"You have an unfinished game under your present key, and every tab will leave it. That key stays listed in Settings, so you can return.",
			"You have {count} unfinished games under your present key, and every tab will leave them. That key stays listed in Settings, so you can return.",
			games.unfinished.length,
		);
	if (!games.finished.length) return "";
	return _(
		"Your results stay with your present key. It stays listed in Settings, so you can return.",
	);
}

/** @param {string} token @param {boolean} keepsOld */
export async function switchTo(token, keepsOld) {
	const others = saved.formerKeys.filter((key) => key !== token);
	const formerKeys = keepsOld ? [saved.token, ...others] : others;
	if (!(await become({ token, formerKeys }))) return;
	// Back must not lead to a code that has been used.
	go("/", { replace: true });
	const { name } = saved;
	notify(name ? _("Welcome back, {name}.", { name }) : _("Welcome back."));
}
