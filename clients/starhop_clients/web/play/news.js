// What changed between two states of a room, where the board alone would leave you wondering.

import { line } from "../net/line.js";
import { counted } from "../words.js";

/** @type {Record<string, string>} */
const DEPARTURES = {
	forfeited: "ran out of time three times, and forfeits",
	left: "left the game",
};

/** @param {State} before @param {State} after */
export function* news(before, after) {
	const host = after.people.find(({ player }) => player === after.host);
	if (host && after.host !== before.host) {
		yield `${host.player === line.player ? "You are" : `${host.name} is`} now the host.`;
	}
	if (!after.game || after.game !== before.game) return;
	if (after.moves < before.moves)
		yield `${counted(before.moves - after.moves, "move")} taken back.`;
	for (const [seat, now] of after.seats.entries()) {
		const old = before.seats[seat];
		if (now.out && !old.out) yield `${old.name} ${DEPARTURES[now.out] ?? "resigned"}.`;
		else if (now.stand_in && !old.stand_in) yield `A camper stands in for ${old.name}.`;
		else if (now.player && !old.player) yield `${now.name} takes over from ${old.name}.`;
	}
	if (after.turn !== before.turn || after.phase !== before.phase) return;
	for (const { proposal, name, seat, player } of before.proposals) {
		const isGranted = seat !== null && after.seats[seat].player === player;
		const isOpen = after.proposals.some((each) => each.proposal === proposal);
		if (!isOpen && !isGranted) yield `${name}'s request is off.`;
	}
}
