// Being told of your turn: the switch in Settings, the offer, and a nudge for a chat.

import { room } from "../net/room.js";
import { followAttention } from "../push/attention.js";
import {
	followSubscription,
	isSubscribed,
	obstacle,
	subscribing,
	turnOff,
	turnOn,
} from "../push/subscription.js";
import { remember, saved } from "../saved.js";
import { _ } from "../sentences.js";
import { isSlow } from "../timing.js";
import { button, icon, smallButton, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify, openSheet, redraw } from "../ui/screen.js";
import { copy } from "../ui/sharing.js";

followSubscription();
followAttention();
addEventListener("beforeinstallprompt", redraw);

export function noticeSettings() {
	const reasons = obstacle();
	const isOn = !!saved.noticesFor;
	const disabled = subscribing.isBusy || (!isOn && reasons.length > 0);
	const why = reasons.join(" ") || subscribing.failure;
	return [
		toggle(_("Notices of my turn in slow games"), isOn, isOn ? turnOff : accept, { disabled }),
		h("small.reason", { role: "status" }, why),
		window.installPrompt && button(_("Install Starhop"), install),
	];
}

/** One answer, either way, is the last of it. */
export function noticeOffer() {
	if (saved.noticesAnswered) return null;
	const decline = () => {
		remember({ noticesAnswered: true });
		notify(_("Notices are in Settings, should you want them."));
	};
	const accepted = async () => {
		await accept();
		if (!isSubscribed()) explain();
	};
	const [text, action] = obstacle().length
		? [_("No notices of your turn here."), smallButton(_("Why?"), explain)]
		: [
				_("Get a notice when it is your turn?"),
				button(_("Turn on"), accepted, { class: "small primary", isOff: subscribing.isBusy }),
			];
	const close = button("×", decline, { class: "small link", "aria-label": _("No thanks") });
	return h("div.row.offer", h("span.grow", text), action, close);
}

/** For whoever waits for another person in a slow game. @param {State} state */
export function nudgeButton(state) {
	const { phase, to_move, yours, seats, invite } = state;
	const isWaiting = phase === "playing" && yours.length > 0 && to_move !== null;
	if (!isSlow(state) || !isWaiting || yours.includes(to_move)) return null;
	const { kind, name, out } = seats[to_move];
	const nudge = () =>
		copy(
			_("Your turn in our game: {link}", { link: invite }),
			_("Nudge copied. Paste it into a chat with {name}.", { name }),
		);
	const props = { "aria-label": _("Nudge {name}", { name }) };
	return kind === "human" && !out && button([icon("nudge"), _("Nudge")], nudge, props);
}

async function accept() {
	await turnOn();
	if (isSubscribed()) notify(_("This device will tell you when it is your turn."));
}

function explain() {
	const reasons = obstacle().length ? obstacle() : [subscribing.failure];
	openSheet(_("Notices are off"), () => [
		reasons.map((sentence) => h("p", sentence)),
		h(
			"p.soft",
			_("Without notices, whoever has moved can copy a nudge and paste it into your chat."),
		),
		room.state && nudgeButton(room.state),
	]);
}

/** The browser makes its offer again if this one is turned down. */
function install() {
	window.installPrompt?.prompt();
	window.installPrompt = undefined;
	redraw();
}
