import assert from "node:assert/strict";
import { test } from "node:test";
import { Animator } from "../../../clients/starhop_clients/web/board/animator.js";
import {
	ALL_HOLES,
	frameOf,
	holeName,
	parsePath,
	pathName,
} from "../../../clients/starhop_clients/web/board/holes.js";
import { holeLabel } from "../../../clients/starhop_clients/web/board/labels.js";
import { Cursor, holeAt } from "../../../clients/starhop_clients/web/board/pointing.js";

const hole = (name) => parsePath(name)[0];
const layout = {
	holes: ALL_HOLES,
	colours: [
		{ colour: 0, seat: 0, start: [], home: [hole("a1")], tip: hole("a1") },
		{ colour: 3, seat: 1, start: [], home: [hole("q1")], tip: hole("q1") },
	],
};
const frame = frameOf(layout);
const EMPTY = ALL_HOLES.map(() => null);

test("a move is read however people type it", () => {
	for (const text of ["n1-m5", "N1 to M5", "n1xm5", "ｎ１－ｍ５", " n1 – m5 "]) {
		assert.equal(pathName(parsePath(text)), "n1-m5", text);
	}
	for (const text of ["", "hello", "a2-b1", "n1-z9"]) assert.equal(parsePath(text), null, text);
});

test("each seat sees its home at the top", () => {
	for (const { seat, tip } of layout.colours) {
		const { spots } = frameOf(layout, seat);
		assert.equal(spots[tip].y, Math.min(...spots.map(({ y }) => y)));
	}
});

test("a near miss goes to the hole on offer, unless it is squarely on a marble", () => {
	const [i5, i6] = [hole("i5"), hole("i6")];
	const offers = new Map([[i6, { kind: "step", path: [] }]]);
	const between = { x: 12, y: 0 };
	assert.equal(holeAt(frame, between, EMPTY, new Map()), i5);
	assert.equal(holeAt(frame, between, EMPTY, offers), i6);
	assert.equal(holeAt(frame, between, EMPTY.with(i5, 0), offers), i5);
	assert.equal(holeAt(frame, { x: 900, y: 0 }, EMPTY, offers), undefined);
});

test("the arrows keep to a column, and each board has its own cursor", () => {
	const [cursor, other] = [new Cursor(), new Cursor()];
	cursor.put(frame, hole("i5"));
	for (let press = 0; press < 20; press++) cursor.move(frame, "y", -1);
	assert.equal(holeName(cursor.hole(frame)), "a1");
	for (let press = 0; press < 8; press++) cursor.move(frame, "y", 1);
	assert.equal(holeName(cursor.hole(frame)), "i5");
	assert.equal(holeName(other.hole(frame)), "n2");
});

test("a hole is named for the marble that a chain has brought to it", () => {
	const position = { layout, paints: ["red"], rules: {}, board: EMPTY.with(hole("c1"), 0) };
	const scene = { position, chain: parsePath("c1-a1"), captured: [] };
	const dressing = { seats: [{ name: "Ann" }], yours: [0] };
	assert.equal(holeLabel(hole("c1"), scene, dressing), "c1, empty");
	assert.equal(
		holeLabel(hole("a1"), scene, dressing, { kind: "held" }),
		"a1, Ann's red star, your home, picked up",
	);
});

/** Plays a chain and then the position after it, and lists the hops that flew. */
function flights(start) {
	return new Promise((resolve) => {
		const flown = [];
		const animator = new Animator("before", {
			hopMs: () => 1,
			onFrame() {
				if (animator.flight) flown.push(animator.flight.to);
				else if (animator.scene.position === "after") resolve(flown);
			},
		});
		start(animator);
		animator.show("after");
	});
}

test("a chain flies hop by hop, and a hop that was shown is not flown again", async () => {
	const flown = await flights((animator) => {
		animator.show("before", [1, 2]);
		animator.show("before", [1, 2, 3, 4]);
	});
	assert.deepEqual(flown, [2, 3, 4]);
});

test("hurrying skips the hops that are left", async () => {
	const flown = await flights((animator) => {
		animator.show("before", [1, 2, 3, 4]);
		animator.hurry();
	});
	assert.deepEqual(flown, [2]);
});
