import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
	author,
	narrate,
	welcomeBack,
} from "../../../clients/starhop_clients/web/play/narration.js";
import { headline, shortened, shortName } from "../../../clients/starhop_clients/web/words.js";

const cases = JSON.parse(readFileSync(new URL("../../cases/narration.json", import.meta.url)));

function patched(state, patch = {}) {
	const copy = structuredClone(state);
	for (const [path, value] of Object.entries(patch)) {
		const steps = path.split(".");
		const last = steps.pop();
		steps.reduce((part, step) => part[step], copy)[last] = structuredClone(value);
	}
	return copy;
}

function readBy(reader, state) {
	const yours = [...state.seats.keys()].filter((seat) => state.seats[seat].player === reader);
	const member = state.people.some(({ player }) => player === reader);
	return { ...state, yours, seat: yours[0] ?? null, member };
}

/** One test a case, of what each of its readers is told. */
function testEach(section, tell) {
	for (const each of cases[section]) {
		test(`${section}: ${each.name}`, () => {
			const told = Object.keys(each.told).map((reader) => [reader, tell(each, reader)]);
			assert.deepEqual(Object.fromEntries(told), each.told);
		});
	}
}

testEach("events", (each, reader) => {
	const before = patched(cases.room, each.before);
	const after = readBy(reader, { ...patched(before, each.after), seq: before.seq + 1 });
	const event = { ...after, ...each.event };
	return narrate(event, readBy(reader, before), after, reader, each.earlier ?? []);
});

testEach("headlines", ({ state }, reader) =>
	headline(readBy(reader, patched(cases.room, state)), reader),
);

testEach("returns", ({ state, moves }, reader) =>
	welcomeBack(readBy(reader, patched(cases.room, state)), moves, reader),
);

for (const { name, move, told } of cases.authors) {
	test(`authors: ${name}`, () => assert.equal(author(cases.room.seats[move.seat], move), told));
}

test("a win stays with who played it when someone else takes the seat", () => {
	const over = { phase: "over", places: [2, 1, 3, 4], "seats.1.player": "wes" };
	const state = patched(cases.room, over);
	assert.equal(headline(readBy("wes", state), "wes"), "Bob wins!");
	assert.equal(headline(readBy("bob", state), "bob"), "You win!");
});

test("long text is cut between whole characters, and a namesake keeps their number", () => {
	assert.equal(shortened("Ann", 3), "Ann");
	assert.equal(shortName("Bartholomew the Great (2)"), "Bartholomew …(2)");
	assert.equal(shortened("A👩‍👩‍👧BCD", 3), "A👩‍👩‍👧…");
});
