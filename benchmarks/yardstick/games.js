// Seeded games, so that both servers get the same moves at the same moments.

import { hasWon, offers, opening, play, ROWS } from "./rules.js";

let seed = 1;

/** Lehmer's generator, between 0 and 1. */
export function random() {
	seed = (seed * 48271) % 2147483647;
	return seed / 2147483647;
}

/** The paths of a noisy, greedy game that nobody wins. Past about 140 moves it would stall. */
export function unfinishedGame(length) {
	const board = opening();
	return Array.from({ length }, (_, turn) => {
		const seat = turn % 2;
		const score = (path) => (ROWS[path.at(-1)] - ROWS[path[0]]) * (seat ? 1 : -1) + 6 * random();
		const { path } = offers(board, seat)
			.paths.map((path) => ({ path, score: score(path) }))
			.sort((a, b) => b.score - a.score)
			.find(({ path }) => !wins(board, seat, path));
		play(board, seat, path);
		return path;
	});
}

function wins(board, seat, path) {
	const after = [...board];
	play(after, seat, path);
	return hasWon(after, seat);
}
