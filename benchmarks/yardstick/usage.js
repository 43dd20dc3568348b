// What a process has used, from /proc.

import { readFileSync } from "node:fs";

const TICK_US = 10_000;

/** Microseconds of CPU so far. Process 0 stands for none. */
export function cpuOf(pid) {
	if (!pid) return { user: 0, system: 0 };
	const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").map(Number);
	return { user: fields[11] * TICK_US, system: fields[12] * TICK_US };
}

export function residentKbOf(pid) {
	return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1]);
}
