// Two-seat rules, for the Colyseus room and the load. Seat 0 starts at the bottom.
// A board holds 0 for an empty hole, or a marble's seat plus 1.

const DIRECTIONS = [
	[1, 0],
	[-1, 0],
	[0, 1],
	[0, -1],
	[1, -1],
	[-1, 1],
];

/** Axial coordinates, in reading order. */
const holes = [];
for (let r = -8; r <= 8; r++) {
	for (let q = -8; q <= 8; q++) {
		const s = -q - r;
		if (Math.max(q, r, s) <= 4 || Math.min(q, r, s) >= -4) holes.push([q, r]);
	}
}
const numbers = new Map(holes.map((hole, number) => [String(hole), number]));
const along = ([q, r], [dq, dr], distance) =>
	numbers.get(String([q + distance * dq, r + distance * dr]));

export const ROWS = holes.map(([, r]) => r);
/** By hole: its neighbours. */
const STEPS = holes.map(
	(hole) =>
		new Set(
			DIRECTIONS.map((direction) => along(hole, direction, 1)).filter((end) => end !== undefined),
		),
);
/** By hole: where each hop ends, and the hole that it passes over. */
const HOPS = holes.map(
	(hole) =>
		new Map(
			DIRECTIONS.map((direction) => [along(hole, direction, 2), along(hole, direction, 1)]).filter(
				(hop) => !hop.includes(undefined),
			),
		),
);

export const opening = () => holes.map((_, hole) => (hole < 10 ? 2 : hole >= 111 ? 1 : 0));

export function isLegal(board, seat, path) {
	if (!Array.isArray(path) || path.length < 2 || path.length > 32) return false;
	if (!path.every((hole) => Number.isInteger(hole) && hole >= 0 && hole <= 120)) return false;
	const origin = path[0];
	if (board[origin] !== seat + 1 || new Set(path).size !== path.length) return false;
	if (path.length === 2 && STEPS[origin].has(path[1])) return !board[path[1]];
	for (let i = 1; i < path.length; i++) {
		const over = HOPS[path[i - 1]].get(path[i]);
		if (over === undefined || over === origin || !board[over] || board[path[i]]) return false;
	}
	return true;
}

/** What a page needs to show a turn: a path to each end, and every hop. */
export function offers(board, seat) {
	const paths = [];
	const hops = [];
	board.forEach((marble, origin) => {
		if (marble !== seat + 1) return;
		for (const end of STEPS[origin]) if (!board[end]) paths.push([origin, end]);
		const seen = new Set([origin]);
		const queue = [[origin]];
		for (const path of queue) {
			for (const [end, over] of HOPS[path.at(-1)]) {
				if (over === origin || !board[over] || board[end]) continue;
				hops.push({ colour: seat, start: path.at(-1), over, end, needs: [], captures: false });
				if (seen.has(end)) continue;
				seen.add(end);
				queue.push([...path, end]);
				paths.push([...path, end]);
			}
		}
	});
	return { paths, hops };
}

export function play(board, seat, path) {
	board[path[0]] = 0;
	board[path.at(-1)] = seat + 1;
}

export function hasWon(board, seat) {
	const home = seat ? 111 : 0;
	for (let hole = home; hole < home + 10; hole++) if (board[hole] !== seat + 1) return false;
	return true;
}
