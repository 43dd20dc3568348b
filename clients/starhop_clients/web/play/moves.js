// What can be read off a game's list of moves.

/**
 * The colour that each move moved. It need not be the seat's first, with several sets, nor the
 * seat's at all, in a team. A pass has the seat's first.
 * @param {Layout} layout @param {PastMove[]} moves from the opening
 */
export function coloursMoved({ colours }, moves) {
	const held = new Map(colours.flatMap(({ colour, start }) => start.map((hole) => [hole, colour])));
	return moves.map(({ seat, path }) => {
		const colour = held.get(path[0]) ?? colours.find((each) => each.seat === seat)?.colour ?? 0;
		if (path.length) held.set(path[path.length - 1], colour);
		return colour;
	});
}

/** The last round's moves, as lines on the board. @param {Table} table @param {PastMove[]} moves @param {number} seats @returns {Trail[]} */
export function lastRound({ layout, paints }, moves, seats) {
	const colours = coloursMoved(layout, moves);
	/** @type {Trail[]} */
	const trails = moves.map(({ path }, at) => ({
		path,
		paint: paints[colours[at]],
		kind: at < moves.length - 1 && "older",
	}));
	return trails.slice(-seats);
}
