// Each player's costliest moves, as the server judges one move after another.

import { badge } from "../board/drawing.js";
import { pathName } from "../board/holes.js";
import { paintOf } from "../board/plates.js";
import { ask, complain } from "../net/line.js";
import { button, card } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/screen.js";

const SLIPS_A_SEAT = 3;

export class Review {
	/** @type {Verdict[]} */
	#verdicts = [];
	#isRunning = false;

	/** @param {string | null} key @param {Replay} game */
	constructor(key, game) {
		this.key = key;
		this.game = game;
	}

	/** Carries on from where it stopped. */
	async run() {
		this.#isRunning = true;
		while (this.#isRunning && this.#verdicts.length < this.game.moves.length) {
			redraw();
			const verdict = await ask("review", { game: this.key, move: this.#verdicts.length }).catch(
				complain,
			);
			if (!verdict) break;
			this.#verdicts.push(verdict);
		}
		this.stop();
	}

	stop() {
		this.#isRunning = false;
		redraw();
	}

	/** By seat, the costliest first. */
	slips() {
		const worst = this.#verdicts.filter(({ better }) => better).sort((a, b) => b.cost - a.cost);
		return this.game.names.map((_, seat) =>
			worst.filter((slip) => slip.seat === seat).slice(0, SLIPS_A_SEAT),
		);
	}

	/** @param {Verdict | undefined} shown @param {(slip: Verdict) => unknown} show */
	draw(shown, show) {
		const { game } = this;
		const [value, max] = [this.#verdicts.length, game.moves.length];
		const row = (/** @type {Verdict} */ slip) => {
			const played = h("code.grow", `${slip.move + 1}. ${pathName(game.moves[slip.move].path)}`);
			const cost = h("small", `lost about ${slip.cost.toFixed(1)} moves`);
			return button([played, cost], () => show(slip), {
				class: "small slip",
				"aria-pressed": slip === shown,
			});
		};
		const seats = this.slips().map((slips, seat) => [
			h("h3.row", badge(paintOf(game, seat)), h("b", game.names[seat])),
			h("div.slips", slips.length ? slips.map(row) : h("small", "No costly moves found.")),
		]);
		const progress = h(
			"label",
			h("small", `Ranger has looked at ${value} of ${max} moves.`),
			h("progress", { value, max }),
		);
		const start = value < max && button("Review this game", () => this.run(), { class: "primary" });
		return card("Costliest moves", this.#isRunning ? progress : start, value > 0 && seats);
	}
}
