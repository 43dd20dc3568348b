// What is needed only now and then in a game.

import { tell } from "../net/line.js";
import { isHost, room } from "../net/room.js";
import { goHome, leave } from "../route.js";
import { button, confirm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeSheet, openSheet } from "../ui/screen.js";
import { openHelp } from "./help.js";
import { openInvite } from "./invite.js";
import { exportGame, openReplay } from "./replay.js";
import { openSettings } from "./settings.js";
import { liveOptions } from "./setup.js";
import { openStatistics } from "./statistics.js";

export const openMenu = () => openSheet("Menu", () => room.state && menu(room.state));

/** @param {State} state */
function menu(state) {
	const { seats, yours, places, phase, game } = state;
	const isOpen = (/** @type {number} */ seat) =>
		phase !== "playing" || !(places[seat] || seats[seat].out);
	const competing = phase === "playing" ? yours.filter(isOpen) : [];
	const request = (/** @type {string} */ t, fields = {}) => {
		closeSheet();
		tell(t, fields);
	};
	const resignations = competing.map((seat) => {
		const verb = yours.length > 1 ? `Resign ${seats[seat].name}` : "Resign";
		return button(verb, () =>
			confirm(verb, "Resigning takes the worst free place.", () => tell("resign", { seat, game })),
		);
	});
	const takeOvers = seats.map(
		({ name, player }, seat) =>
			!yours.length &&
			!player &&
			isOpen(seat) &&
			button(`Ask for ${name}'s seat`, () => request("sit", { seat })),
	);
	const warning = "Leaving resigns your game. To come back to it later, choose New game instead.";
	return [
		h(
			"div.menu",
			takeOvers,
			button("New game", goHome),
			button("Settings", openSettings),
			button("Invite friends", openInvite),
			button("How to play", openHelp),
			button("Replay", () => openReplay(state.game)),
			button("Export", () => exportGame(state.game)),
			button("Statistics", openStatistics),
			phase === "over" && isHost(state) && button("Change the table", () => request("reopen")),
			resignations,
			button("Leave the room", () =>
				competing.length ? confirm("Leave", warning, leave) : leave(),
			),
		),
		isHost(state) && liveOptions(state.options),
	];
}
