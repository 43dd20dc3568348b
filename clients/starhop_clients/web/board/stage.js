// Plays scenes one after another, hop by hop, so the board runs a little behind the game.

import { saved } from "../saved.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/screen.js";
import { sound } from "../ui/sound.js";
import { marble, marbles, trail } from "./drawing.js";
import { areNeighbours } from "./holes.js";

/** @type {Record<string, number>} */
export const HOP_MS = { off: 0, fast: 150, normal: 280, slow: 500 };
const LONGEST_BACKLOG = 12;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @template {{ board: Board }} P */
export class Stage {
	/** @type {Scene<P>[]} */
	#backlog = [];
	/** @type {{ to: number, ms: number } | null} */
	#flight = null;
	#isHurried = false;

	/** @param {P} position @param {(now: P, before: P) => void} [onChange] */
	constructor(position, onChange) {
		/** @type {Scene<P>} */
		this.scene = { position, chain: [], captured: [] };
		this.onChange = onChange;
	}

	get isStill() {
		return !this.#flight;
	}

	/** @param {P} position @param {Path} [chain] @param {number[]} [captured] */
	show(position, chain = [], captured = []) {
		this.#backlog.push({ position, chain, captured });
		if (this.isStill) this.#run();
	}

	/** Skips what is left to show. */
	hurry() {
		this.#isHurried = !this.isStill;
	}

	/** @param {Frame} frame @param {Paints} paints @param {(hole: number) => unknown} [classAt] */
	draw(frame, paints, classAt) {
		const { position, chain, captured } = this.scene;
		const paint = paints[position.board[chain[0]] ?? -1];
		const resting = marbles(frame, paints, position.board, (hole) => ({
			class: hole === chain[0] ? "left" : captured.includes(hole) ? "taken" : classAt?.(hole),
			"--order": hole % 7,
		}));
		return [resting, trail(frame, chain, paint, "live"), paint && this.#drawHeld(frame, paint)];
	}

	/** @param {Frame} frame @param {string} paint */
	#drawHeld({ spots }, paint) {
		const { chain } = this.scene;
		const from = chain[chain.length - 1];
		const { to = from, ms = 0 } = this.#flight ?? {};
		const place = (/** @type {number} */ hole) =>
			`translate(${spots[hole].x}px,${spots[hole].y}px)`;
		const props = {
			key: `${from} ${to}`,
			"--from": place(from),
			"--to": place(to),
			"--ms": `${ms}ms`,
		};
		const kind = to !== from && !areNeighbours(from, to) && "hopping";
		return h(
			"g.lifted",
			{ ...props, class: kind },
			h("circle", { r: 15 }),
			marble(paint, { x: 0, y: 0 }),
		);
	}

	async #run() {
		for (let next = this.#backlog.shift(); next; next = this.#backlog.shift()) {
			const before = this.scene;
			const chain = next.chain.slice(0, Math.max(1, sharedStart(before.chain, next.chain)));
			this.scene = { ...next, chain, captured: before.captured };
			this.onChange?.(next.position, before.position);
			for (const to of next.chain.slice(chain.length)) {
				const ms = this.#hopMs();
				if (ms) await this.#fly(to, ms);
				if (ms || chain.length === next.chain.length - 1) sound("land", chain.length - 1);
				chain.push(to);
			}
			this.scene = next;
		}
		this.#flight = null;
		this.#isHurried = false;
		redraw();
	}

	/** @param {number} to @param {number} ms */
	#fly(to, ms) {
		this.#flight = { to, ms };
		redraw();
		return new Promise((resolve) => setTimeout(resolve, ms));
	}

	/** The further behind, the faster. */
	#hopMs() {
		const behind = this.#backlog.length;
		const isSkipped =
			this.#isHurried || behind > LONGEST_BACKLOG || document.hidden || stillness.matches;
		return isSkipped ? 0 : (HOP_MS[saved.speed] ?? HOP_MS.normal) / Math.max(1, behind / 3);
	}
}

/** How many holes two chains have in common before they part. @param {Path} a @param {Path} b */
function sharedStart(a, b) {
	const parting = a.findIndex((hole, index) => hole !== b[index]);
	return parting < 0 ? a.length : parting;
}
