// Ranger's verdicts on a finished game. They are slow to come by, so the tab keeps them.

import { wasPlayedFor } from "./narration.js";

const SLIPS_A_SEAT = 3;

export class Verdicts {
	isRunning = false;
	/** By move. One that a camper played for someone is not judged. @type {(Verdict | null)[]} */
	#all;
	#isAsking = false;
	#name;
	#options;

	/**
	 * @param {string} key @param {Replay} game
	 * @param {{ judge: (move: number) => Promise<Verdict | undefined>, onChange: () => void }} options
	 *   `judge` gives nothing when it fails
	 */
	constructor(key, game, options) {
		this.game = game;
		this.#name = `starhop review ${key}`;
		this.#options = options;
		this.#all = kept(this.#name).slice(0, game.moves.length);
	}

	/** How many moves have been dealt with. */
	get count() {
		return this.#all.length;
	}

	/** Carries on from where it stopped. */
	async run() {
		const { moves, kinds } = this.game;
		const { judge, onChange } = this.#options;
		this.isRunning = true;
		if (this.#isAsking) return;
		this.#isAsking = true;
		while (this.isRunning && this.count < moves.length) {
			const move = moves[this.count];
			const verdict = wasPlayedFor(move, kinds?.[move.seat]) ? null : await judge(this.count);
			if (verdict === undefined) break;
			this.#all.push(verdict);
			keep(this.#name, this.#all);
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
		const worst = this.#all.flatMap((each) => (each?.better ? each : []));
		worst.sort((a, b) => b.cost - a.cost);
		return this.game.names.map((_name, seat) =>
			worst.filter((slip) => slip.seat === seat).slice(0, SLIPS_A_SEAT),
		);
	}
}

/** @param {string} name @returns {(Verdict | null)[]} */
function kept(name) {
	try {
		const verdicts = JSON.parse(sessionStorage.getItem(name) ?? "[]");
		return Array.isArray(verdicts) ? verdicts : [];
	} catch {
		return [];
	}
}

/** @param {string} name @param {(Verdict | null)[]} verdicts */
function keep(name, verdicts) {
	try {
		sessionStorage.setItem(name, JSON.stringify(verdicts));
	} catch {
		// With storage refused or full, a review that is opened again is asked for again.
	}
}
