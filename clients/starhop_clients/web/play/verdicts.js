// The coach's verdicts on a finished game, as they come from the server, which stores them.

import { wasPlayedFor } from "./narration.js";

const SLIPS_A_SEAT = 3;

export class Verdicts {
	isRunning = false;
	/** By move. @type {Verdict[]} */
	#all = [];
	/** @type {Wire.Highlights | null} */
	#highlights = null;
	#isAsking = false;
	#options;

	/**
	 * @param {Replay} game
	 * @param {{ judge: (move: number) => Promise<Wire.Verdict | undefined>, onChange: () => void }} options
	 *   `judge` gives nothing when it fails
	 */
	constructor(game, options) {
		this.game = game;
		this.#options = options;
	}

	/** How many moves have been judged. */
	get count() {
		return this.#all.length;
	}

	get turningPoint() {
		return this.on(this.#highlights?.turning_point ?? -1);
	}

	get bestMove() {
		return this.on(this.#highlights?.best_move ?? -1);
	}

	/** There is none on what a camper played for someone. @param {number} at @returns {Verdict | undefined} */
	on(at) {
		const move = this.game.moves[at];
		return move && !wasPlayedFor(move, this.game.kinds?.[move.seat]) ? this.#all[at] : undefined;
	}

	/** Carries on from where it stopped. */
	async run() {
		const { judge, onChange } = this.#options;
		this.isRunning = true;
		if (this.#isAsking) return;
		this.#isAsking = true;
		while (this.isRunning && this.count < this.game.moves.length) {
			const reply = await judge(this.count);
			if (!reply) break;
			// During an upgrade an older server may answer, with one verdict and no highlights.
			const { following = [], highlights = null } = reply;
			this.#all.push(reply, ...following);
			this.#highlights = highlights;
			onChange();
		}
		this.isRunning = this.#isAsking = false;
		onChange();
	}

	stop() {
		this.isRunning = false;
	}

	/** By seat, the costliest first. */
	slips() {
		const worst = this.#all.filter(({ move, better }) => better && this.on(move));
		worst.sort((a, b) => b.cost - a.cost);
		return this.game.names.map((_name, seat) =>
			worst.filter((slip) => slip.seat === seat).slice(0, SLIPS_A_SEAT),
		);
	}
}
