// After the last move: who won, and what next.

import { listed } from "../names.js";
import { line, tell } from "../net/line.js";
import { isHost } from "../net/room.js";
import { remarks } from "../play/alerts.js";
import { messages } from "../play/messages.js";
import { go, replayAddress } from "../route.js";
import { _, ngettext } from "../sentences.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { endingSentence, result, withShortNames } from "../words.js";
import { openMenu } from "./menu.js";
import { questions } from "./proposals.js";
import { exportGame } from "./replay.js";

/** @param {State} state */
export function ending(state) {
	const { seats, places, moves, reason } = state;
	const hasWon = seats.some(
		({ played_by }, seat) => played_by === line.player && places[seat] === 1,
	);
	const replay = (/** @type {boolean} */ isReview) => () =>
		go(replayAddress({ game: null, move: null, isReview }));
	const length = ngettext("A game of {count} move.", "A game of {count} moves.", moves);
	return h(
		"section.card.stack.ending",
		{ key: "ending", class: hasWon && "won" },
		h("h1", result(withShortNames(state), line.player)),
		h("p.soft", endingSentence(reason) || length),
		messages(remarks(state), questions(state), absences(state)),
		(state.yours.length > 0 || isHost(state)) && rematchButtons(state),
		h(
			"div.actions",
			button(_("Review"), replay(true)),
			button(_("Replay"), replay(false)),
			button(_("Export"), () => exportGame(state.game)),
			button(_("Menu"), openMenu),
		),
	);
}

/** The people who played and are not here to agree to another game. @param {State} state */
function missing({ seats }) {
	const people = seats.filter(({ kind }) => kind === "human");
	return {
		away: people.filter(({ player, present }) => player && !present),
		gone: people.filter(({ player }) => !player),
	};
}

/** @param {State} state */
function absences(state) {
	const { away, gone } = missing(withShortNames(state));
	const names = (/** @type {Seat[]} */ seats) => listed(seats.map(({ name }) => name));
	return [
		gone.length > 0 &&
			ngettext("{names} has left.", "{names} have left.", gone.length, { names: names(gone) }),
		away.length > 0 &&
			ngettext("{names} is away.", "{names} are away.", away.length, { names: names(away) }),
	]
		.filter(Boolean)
		.join(" ");
}

/** A plain rematch waits for whoever is away. Going on without them is a button of its own. @param {State} state */
function rematchButtons(state) {
	const { away, gone } = missing(state);
	const count = away.length + gone.length;
	const hasAsked = state.proposals.some(
		({ player, with_campers }) => player === line.player && !with_campers,
	);
	const withCampers = ngettext("Rematch with a camper", "Rematch with campers", count);
	return h(
		"div.rematch",
		!gone.length &&
			button(_("Rematch"), () => tell("rematch"), { class: "primary", isOff: hasAsked }),
		count > 0 && button(withCampers, () => tell("rematch", { with_campers: true })),
	);
}
