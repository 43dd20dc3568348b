// One load for both servers: 200 rooms of two seats, with turns at random moments.
// Usage: node load.js KIND WORK PORT RATE SECONDS SERVER_PID [REDIS_PID]. Prints one line of JSON.
// KIND is "starhop" or "colyseus". WORK is "move", for the move alone, or "turn", as the page
// plays it: ask what is legal, pick up, hop by hop, move.

import { setTimeout as sleep } from "node:timers/promises";
import { colyseus, starhop } from "./clients.js";
import { random, unfinishedGame } from "./games.js";
import { cpuOf, residentKbOf } from "./usage.js";

const ROOMS = 200;
// Two warm-ups come first: bare moves, then the work that will be measured.
const WARM_RATE = 2000;
const WARM_SECONDS = 3;
const REHEARSAL_SECONDS = 2;

const [kind, work] = process.argv.slice(2);
const [port, rate, seconds, serverPid, redisPid] = process.argv.slice(4).map(Number);

const rooms = [];
let latencies = [];
let accepted = 0;
let skipped = 0;
let nextRoom = 0;

async function openRoom(join, paths) {
	// `sentAt` is 0 unless a turn is under way.
	const room = { paths, turn: 0, sentAt: 0, ask: [] };
	for (const seat of [0, 1]) {
		room.ask[seat] = await join(room, seat, (moves) => {
			const isOpponentsCopy = moves === room.turn + 1 && seat !== room.turn % 2;
			if (!isOpponentsCopy) return;
			if (!room.sentAt) throw new Error("The server accepted an illegal move.");
			latencies.push(performance.now() - room.sentAt);
			room.turn = moves;
			room.sentAt = 0;
			accepted++;
		});
	}
	return room;
}

async function takeTurn(room, isWhole) {
	const ask = room.ask[room.turn % 2];
	const path = room.paths[room.turn];
	room.sentAt = performance.now();
	if (isWhole) {
		const { paths } = await ask("legal");
		const isOffered = paths.some((offer) => offer[0] === path[0] && offer.at(-1) === path.at(-1));
		if (!isOffered) throw new Error("A move was not offered.");
		for (let length = 1; length < path.length; length++) {
			const reply = await ask("chain", room.turn, path.slice(0, length));
			if (reply.t === "error") throw new Error("A hop was refused.");
		}
		room.sentAt = performance.now();
	}
	ask("move", room.turn, path);
}

/** Poisson arrivals, to each room in turn. Then waits up to three seconds for the last answers. */
async function drive(perSecond, duration, isWhole) {
	const end = performance.now() + duration * 1000;
	const gapMs = () => (-Math.log(random()) * 1000) / perSecond;
	for (let due = performance.now(); due < end; due += gapMs()) {
		while (performance.now() < due) await sleep(1);
		const room = rooms[nextRoom++ % ROOMS];
		if (room.sentAt) skipped++;
		else takeTurn(room, isWhole);
	}
	for (let i = 0; i < 300 && rooms.some((room) => room.sentAt); i++) await sleep(10);
}

function cpuPerTurn(pid, before) {
	const { user, system } = cpuOf(pid);
	const userUs = (user - before.user) / latencies.length;
	return { userUs, allUs: userUs + (system - before.system) / latencies.length };
}

const expectedTurns = WARM_RATE * WARM_SECONDS + rate * (seconds + REHEARSAL_SECONDS);
const gameLength = Math.ceil((1.2 * expectedTurns) / ROOMS);
const games = Array.from({ length: ROOMS }, () => unfinishedGame(gameLength));
const join = await { starhop, colyseus }[kind](`127.0.0.1:${port}`);

const idleKb = residentKbOf(serverPid);
for (const paths of games) rooms.push(await openRoom(join, paths));
rooms[0].ask[0]("move", 0, [120, 60]); // Illegal, to show that the server checks.
await sleep(200);
const joinedKb = residentKbOf(serverPid);

await drive(WARM_RATE, WARM_SECONDS, false);
await drive(rate, REHEARSAL_SECONDS, work === "turn");
latencies = [];
skipped = 0;
const [serverBefore, redisBefore] = [cpuOf(serverPid), cpuOf(redisPid)];
await drive(rate, seconds, work === "turn");
const server = cpuPerTurn(serverPid, serverBefore);
const redis = cpuPerTurn(redisPid, redisBefore);

latencies.sort((a, b) => a - b);
const figures = {
	work,
	rate,
	moves: latencies.length,
	skipped,
	lost: rooms.filter((room) => room.sentAt).length,
	accepted,
	cpu_us: server.allUs,
	user_us: server.userUs,
	redis_us: redis.allUs,
	p50_ms: latencies[Math.floor(latencies.length * 0.5)],
	p99_ms: latencies[Math.floor(latencies.length * 0.99)],
	idle_mb: idleKb / 1024,
	conn_kb: (joinedKb - idleKb) / ROOMS / 2,
	end_mb: residentKbOf(serverPid) / 1024,
	holes_per_move: games.flat(2).length / games.flat().length,
};
const rounded = (_, value) => (typeof value === "number" ? Number(value.toFixed(2)) : value);
console.log(JSON.stringify(figures, rounded));
process.exit(0);
