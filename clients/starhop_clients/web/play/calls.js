// Calling for attention: the tab's title, the bell, and what a screen reader hears.

import { isYourTurn, listen, room } from "../net/room.js";
import { announce, notify, redraw } from "../ui/screen.js";
import { sound } from "../ui/sound.js";
import { headline, moveSentence } from "../words.js";
import { news } from "./news.js";

export function followCalls() {
	listen((event, state, before) => {
		const told = event.t === "state" && before ? [...news(before, state)] : [];
		if (told.length) notify(told.join(" "));
		if (event.t !== "moved") return;
		// The board does not show a pass, nor who really made a late move.
		const isUnusual = !event.path.length || event.by === "timer";
		(isUnusual ? notify : announce)(moveSentence(state, event));
	});
	setInterval(() => room.state?.clock != null && redraw(), 500);
}

/** Once the board has caught up with the game. @param {State} state @param {State} before */
export function callOut(state, before) {
	const isNewTurn = state.moves !== before.moves || state.phase !== before.phase;
	if (state.phase === "over" && before.phase !== "over") sound("over");
	else if (isNewTurn && isYourTurn(state)) sound("turn");
	else return;
	announce(headline(state));
}

export function title() {
	const { state } = room;
	return state && isYourTurn(state) ? `● ${headline(state)} · Starhop` : "Starhop";
}
