// The link, the code and the QR code that bring friends in.

import { room } from "../net/room.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/screen.js";
import { copy } from "../ui/sharing.js";

export const copyInvite = () => room.state && copy(room.state.invite, "Invite");

export const openInvite = () => openSheet("Invite friends", () => room.state && invite(room.state));

/** @param {State} state */
export function invite({ room, invite }) {
	const isLocal = /^https?:..(localhost|127\.|\[::1)/.test(invite);
	return [
		h(
			"div.row",
			h(
				"div.stack.grow",
				h("b.code", room),
				h("small.whole", invite),
				button("Copy invite", copyInvite),
			),
			h("img.qr", { src: `/qr/${room}.svg`, alt: "The invite as a QR code" }),
		),
		isLocal &&
			h(
				"small",
				"This link works on this computer only. For friends nearby, use starhop play --lan.",
			),
	];
}
