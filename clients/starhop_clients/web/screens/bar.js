// The strip along the top of every screen.

import { room } from "../net/room.js";
import { goHome } from "../route.js";
import { remember, saved } from "../saved.js";
import { button, iconButton, smallButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openHelp } from "./help.js";
import { openInvite } from "./invite.js";
import { closeReplay } from "./replay.js";
import { openSettings } from "./settings.js";

function toFrontPage() {
	closeReplay();
	goHome();
}

export function bar() {
	const logo = [h("img", { src: "/static/icon.svg", alt: "" }), "Starhop"];
	return h(
		"header.row",
		button(logo, toFrontPage, { class: "logo", title: "Front page" }),
		h("span.grow"),
		room.state && smallButton("Invite", openInvite),
		iconButton(
			saved.sound ? "sound" : "silent",
			saved.sound ? "Mute sounds" : "Turn sounds on",
			() => remember({ sound: !saved.sound }),
		),
		iconButton("help", "How to play", openHelp),
		iconButton("settings", "Settings", openSettings),
	);
}
