import assert from "node:assert/strict";
import { test } from "node:test";
import { guidance, variantNotes } from "../../../clients/starhop_clients/web/play/guidance.js";
import { coloursMoved } from "../../../clients/starhop_clients/web/play/moves.js";
import { Verdicts } from "../../../clients/starhop_clients/web/play/verdicts.js";

const move = (seat, path, by = "player") => ({ seat, path, captured: [], by });

/** Ann's view of a game in which each seat has these colours. */
const table = (rules, colours, moves = 0) => ({
	rules,
	options: {},
	moves,
	seats: colours.map((own, at) => ({ name: ["Ann", "Bob", "Cy", "Di"][at], colours: own })),
	paints: ["red", "green", "yellow", "blue", "purple"],
	seat: 0,
	yours: [0],
	to_move: 0,
	colours: colours[0],
});
const told = (state, turn) =>
	guidance(state, undefined, { chain: [], ...turn })
		.filter(Boolean)
		.join(" ");

test("a move has its marble's colour: a second set's, a partner's, or a captor's", () => {
	const colours = [
		{ colour: 0, seat: 0, start: [10] },
		{ colour: 1, seat: 0, start: [20] },
		{ colour: 3, seat: 1, start: [30] },
	];
	const moves = [
		move(0, [20, 21]),
		move(1, [21, 22]),
		move(1, []),
		move(0, [10, 30]),
		move(0, [30, 31]),
	];
	assert.deepEqual(coloursMoved({ colours }, moves), [1, 1, 3, 0, 0]);
});

test("each variant explains itself on the first turn", () => {
	const teams = table({ teams: true }, [[0], [1], [3], [4]]);
	assert.match(told(teams), /Cy is your partner/);
	assert.deepEqual(variantNotes(teams), ["Ann and Cy are a team.", "Bob and Di are a team."]);
	const sets = table({ sets: 2 }, [
		[0, 1],
		[3, 4],
	]);
	assert.match(told(sets), /Your sets are red star and green triangle/);
	assert.match(told(table({ board: "diamond" }, [[0], [2], [4]])), /the diamond in your colour/);
	assert.match(told({ ...teams, moves: 99, colours: [3] }), /your partner's marbles/);
});

test("the gold dot and the trails are explained when they are met", () => {
	const state = table({}, [[0], [3]], 2);
	assert.match(told(state, { chain: [1, 2] }), /go back to a gold dot/);
	assert.match(told(state, { explainsTrails: true }), /lines show the latest moves/);
	assert.equal(told(state), "Pick up a ringed marble.");
});

function review(moves, judge) {
	const game = { names: ["Ann", "Fox"], kinds: ["human", "steady"], moves };
	return new Verdicts(game, { judge, onChange() {} });
}
const costly = (at) => ({ move: at, seat: at % 2, cost: at, better: [1, 2] });

test("a review blames nobody for what a stand-in or the timer played", async () => {
	const authors = ["player", "camper", "camper", "camper", "timer", "camper", null];
	const moves = authors.map((by, at) => move(at % 2, [1, 2], by));
	const verdicts = review(moves, async (at) => costly(at));
	await verdicts.run();
	assert.deepEqual(
		verdicts.slips().map((slips) => slips.map((slip) => slip.move)),
		[
			[6, 0],
			[5, 3, 1],
		],
	);
});

test("a review that is stopped and started asks about each move once", async () => {
	const asked = [];
	const verdicts = review([move(0, [1, 2]), move(1, [1, 2])], async (at) => {
		asked.push(at);
		return costly(at);
	});
	const first = verdicts.run();
	verdicts.stop();
	await Promise.all([first, verdicts.run()]);
	assert.deepEqual(asked, [0, 1]);
});

test("a stored review comes in one reply, with its highlights", async () => {
	const asked = [];
	const moves = [0, 1, 0].map((seat) => move(seat, [1, 2]));
	const verdicts = review(moves, async (at) => {
		asked.push(at);
		const highlights = { turning_point: 2, best_move: null };
		return { ...costly(0), following: [costly(1), costly(2)], highlights };
	});
	await verdicts.run();
	assert.deepEqual([asked, verdicts.turningPoint, verdicts.bestMove], [[0], costly(2), undefined]);
});
