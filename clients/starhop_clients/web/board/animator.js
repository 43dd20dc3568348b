// Plays scenes one after another, hop by hop, so a board runs a little behind its game.

const LONGEST_BACKLOG = 12;

/**
 * @template P
 * @typedef {object} AnimatorOptions
 * @property {() => number} hopMs how long a hop takes just now, or 0 to skip the motion
 * @property {() => void} [onFrame] there is something new to draw
 * @property {(hop: number) => void} [onLand] a marble has landed; hops count from 0
 * @property {(now: P, before: P) => void} [onScene] the next scene has begun
 */

/** @template P */
export class Animator {
	/** The hop in the air. @type {{ to: number, ms: number } | null} */
	flight = null;
	/** @type {Scene<P>[]} */
	#backlog = [];
	#isHurried = false;
	#options;

	/** @param {P} position @param {AnimatorOptions<P>} options */
	constructor(position, options) {
		/** @type {Scene<P>} */
		this.scene = { position, chain: [], captured: [] };
		this.#options = options;
	}

	/** @param {P} position @param {Path} [chain] @param {number[]} [captured] */
	show(position, chain = [], captured = []) {
		this.#backlog.push({ position, chain, captured });
		if (!this.flight) this.#run();
	}

	/** Skips what is left to show. */
	hurry() {
		this.#isHurried = !!this.flight;
	}

	async #run() {
		const { onScene, onLand, onFrame } = this.#options;
		for (let next = this.#backlog.shift(); next; next = this.#backlog.shift()) {
			const before = this.scene;
			const chain = next.chain.slice(0, Math.max(1, sharedStart(before.chain, next.chain)));
			this.scene = { ...next, chain, captured: before.captured };
			onScene?.(next.position, before.position);
			for (const to of next.chain.slice(chain.length)) {
				const ms = this.#hopMs();
				if (ms) await this.#fly(to, ms);
				if (ms || chain.length === next.chain.length - 1) onLand?.(chain.length - 1);
				chain.push(to);
			}
			this.scene = next;
		}
		this.flight = null;
		this.#isHurried = false;
		onFrame?.();
	}

	/** @param {number} to @param {number} ms */
	#fly(to, ms) {
		this.flight = { to, ms };
		this.#options.onFrame?.();
		return new Promise((resolve) => setTimeout(resolve, ms));
	}

	/** The further behind, the faster. */
	#hopMs() {
		const behind = this.#backlog.length;
		if (this.#isHurried || behind > LONGEST_BACKLOG) return 0;
		return this.#options.hopMs() / Math.max(1, behind / 3);
	}
}

/** How many holes two chains have in common before they part. @param {Path} a @param {Path} b */
function sharedStart(a, b) {
	const parting = a.findIndex((hole, index) => hole !== b[index]);
	return parting < 0 ? a.length : parting;
}
