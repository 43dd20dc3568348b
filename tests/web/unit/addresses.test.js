import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf, placeAt } from "../../../clients/starhop_clients/web/addresses.js";

test("an address and its place give each other back", () => {
	const screens = [
		"/",
		"/r/ACD",
		"/r/ACD/replay",
		"/r/ACD/review/k%2Fy?move=3",
		"/replay/key?move=0",
	];
	for (const address of screens.flatMap((screen) => [screen, `${screen}#help/keys`])) {
		assert.equal(addressOf(placeAt(address)), address);
	}
});

test("a damaged invite still names a room", () => {
	assert.equal(placeAt("/R/ACD%E3%80%82/?from=chat").room, "ACD。");
	assert.equal(placeAt("/r/ACD%E3%8").room, "ACD%E3%8");
	assert.equal(placeAt("/r/ACD/replay?move=-1").replay.move, null);
});

test("any other path is unknown", () => {
	for (const path of ["/g/key", "/replay", "/rules"]) assert.ok(placeAt(path).isUnknown);
});
