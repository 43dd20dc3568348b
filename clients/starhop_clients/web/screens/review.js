// Each player's costliest moves, as the server judges one move after another.

import { badge } from "../board/drawing.js";
import { pathName } from "../board/holes.js";
import { paintOf } from "../board/plates.js";
import { wasPlayedFor } from "../play/narration.js";
import { _, ngettext } from "../sentences.js";
import { button, card } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/**
 * @param {import("../play/verdicts.js").Verdicts} verdicts @param {Verdict | undefined} shown
 * @param {{ start: () => unknown, show: (slip: Verdict) => unknown }} actions
 */
export function reviewCard(verdicts, shown, { start, show }) {
	const { game } = verdicts;
	const [value, max] = [verdicts.count, game.moves.length];
	const row = (/** @type {Verdict} */ slip) => {
		const played = h("code.grow", `${slip.move + 1}. ${pathName(game.moves[slip.move].path)}`);
		const cost = h("small", _("lost about {cost} moves", { cost: slip.cost.toFixed(1) }));
		return button([played, cost], () => show(slip), {
			class: "small slip",
			"aria-pressed": slip === shown,
		});
	};
	const seats = verdicts
		.slips()
		.map((slips, seat) => [
			h("h3.row", badge(paintOf(game, seat)), h("b", game.names[seat])),
			h("div.slips", slips.length ? slips.map(row) : h("small", _("No costly moves found."))),
			leftOut(game, seat),
		]);
	const looked = ngettext(
		"Ranger has looked at {done} of {count} move.",
		"Ranger has looked at {done} of {count} moves.",
		max,
		{ done: value },
	);
	const progress = h("label", h("small", looked), h("progress", { value, max }));
	const starter = value < max && button(_("Review this game"), start, { class: "primary" });
	return card(_("Costliest moves"), verdicts.isRunning ? progress : starter, value > 0 && seats);
}

/** @param {Replay} game @param {number} seat */
function leftOut({ moves, kinds, names }, seat) {
	const count = moves.filter(
		(move) => move.seat === seat && wasPlayedFor(move, kinds?.[seat]),
	).length;
	const sentence = ngettext(
		"A camper played {count} move for {name}, which is left out.",
		"A camper played {count} moves for {name}, which are left out.",
		count,
		{ name: names[seat] },
	);
	return count > 0 && h("small", sentence);
}
