// After the last move: the places, and what next.

import { tell } from "../net/line.js";
import { isHost } from "../net/room.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { counted, ENDINGS, headline } from "../words.js";
import { openMenu } from "./menu.js";
import { proposals } from "./proposals.js";
import { race } from "./race.js";
import { exportGame, openReplay } from "./replay.js";

/** @param {State} state */
export function ending(state) {
	const hasWon = state.yours.some((seat) => state.places[seat] === 1);
	return h(
		"section.card.stack.ending",
		{ key: "ending", class: hasWon && "won" },
		h("h1", headline(state)),
		h("p.soft", ENDINGS[state.reason ?? ""] ?? `A game of ${counted(state.moves, "move")}.`),
		proposals(state),
		(state.yours.length > 0 || isHost(state)) &&
			button("Rematch", () => tell("rematch"), { class: "primary" }),
		h(
			"div.actions",
			button("Review", () => openReplay(state.game, { isReviewed: true })),
			button("Replay", () => openReplay(state.game)),
			button("Export", () => exportGame(state.game)),
			button("Menu", openMenu),
		),
		race(state),
	);
}
