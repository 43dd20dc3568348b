// /link: takes a code from another device, says whose it is, and makes this browser that player.

import { refusalOf } from "../net/channel.js";
import { deviceLabel } from "../net/keeping.js";
import { ask, line } from "../net/line.js";
import { goHome, here } from "../route.js";
import { _ } from "../sentences.js";
import { button, entry } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/screen.js";
import { porch } from "./door.js";
import { copyKey, leftBehind, switchTo } from "./switching.js";

const LONGEST_CODE = 2000;

/** @typedef {{ code: string, player: string, name: string, warning: string }} Owner */

const FRESH = {
	/** @type {Owner | null} */
	owner: null,
	refusal: "",
	isBusy: false,
	/** The code in the address, once it has been looked up. @type {string | undefined} */
	followed: undefined,
};
const link = { ...FRESH };

export const linkScreen = () => h("div", { after: follow }, body());

function body() {
	const { owner, isBusy } = link;
	if (owner?.player === line.player && !isBusy)
		return porch(
			"hare",
			_("This browser is already {name}", { name: owner.name }),
			h("p", _("Open the link on your other device. It is still unused.")),
			button(_("Go to the front page"), goHome, { class: "primary" }),
		);
	if (owner) return question(owner);
	return porch(
		"hare",
		_("Link this device"),
		h("p", _("Your other device gives a code under Settings, Play on another device.")),
		entry(_("Link code"), _("Next"), lookUp, { autocapitalize: "characters", spellcheck: "false" }),
		h(
			"p",
			{ role: "status", class: link.refusal && "waiting" },
			isBusy ? _("Looking it up…") : link.refusal,
		),
		button(_("Cancel"), goHome, { class: "link" }),
	);
}

/** @param {Owner} owner */
const question = (owner) =>
	porch(
		"fox",
		_("Play as {name} here?", { name: owner.name }),
		h(
			"p",
			_("This browser gets the games, name and settings of {name}. Go on only if that is you.", {
				name: owner.name,
			}),
		),
		owner.warning && [h("p.waiting", owner.warning), button(_("Copy my present key"), copyKey)],
		button(_("Link this device"), () => use(owner), { class: "primary", isOff: link.isBusy }),
		button(_("Cancel"), goHome, { class: "link" }),
	);

/** @param {HTMLElement} _screen @param {boolean} isNew */
function follow(_screen, isNew) {
	if (isNew) {
		Object.assign(link, FRESH);
		redraw();
	}
	if (!here.code || here.code === link.followed) return;
	link.followed = here.code;
	lookUp(here.code);
}

/** @param {string} text */
const lookUp = (text) =>
	attempt(async () => {
		const code = text.slice(0, LONGEST_CODE);
		const { player, name } = await ask("peek_link_code", { code });
		const warning = await leftBehind();
		if (warning !== null) link.owner = { code, player, name, warning };
	});

/** @param {Owner} owner */
const use = ({ code, warning }) =>
	attempt(async () => {
		const { token } = await ask("use_link_code", { code, label: deviceLabel() });
		await switchTo(token, !!warning);
	});

/** A refusal leads back to the field. @param {() => Promise<void>} step */
async function attempt(step) {
	Object.assign(link, { isBusy: true, refusal: "" });
	redraw();
	await step().catch((error) => {
		const { code, message } = refusalOf(error);
		// The key changed on the way, so the address's code is looked up again.
		if (code === "lost") link.followed = undefined;
		Object.assign(link, { owner: null, refusal: message });
	});
	link.isBusy = false;
	redraw();
}
