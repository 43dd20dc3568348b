// The sentences for a room's requests, and for its `news`: what one person did to another.

import { _ } from "../sentences.js";

/** @param {Proposal} proposal @param {State} state @param {string} me */
export function requestSentence({ kind, player, name, seat, with_campers }, { seats }, me) {
	const isYours = player === me;
	if (seat !== null) {
		const camper = seats[seat].name;
		return isYours
			? _("You ask to take over from {camper}.", { camper })
			: _("{name} asks to take over from {camper}.", { name, camper });
	}
	if (kind === "undo") {
		return isYours
			? _("You ask to take a move back.")
			: _("{name} asks to take a move back.", { name });
	}
	if (kind === "end") {
		return isYours
			? _("You ask to end the game now.")
			: _("{name} asks to end the game now.", { name });
	}
	if (kind !== "rematch") return _("{name} asks for your consent.", { name });
	if (with_campers) {
		return isYours
			? _("You ask for a rematch, with campers for those who are away.")
			: _("{name} asks for a rematch, with campers for those who are away.", { name });
	}
	return isYours ? _("You ask for a rematch.") : _("{name} asks for a rematch.", { name });
}

/**
 * By `what`: the sentence for whom it concerns, for who did it, and for everyone else. A request
 * that is granted has none, since what it brought about is told.
 * @type {Record<string, (name: string, by: string, kind: string | null) => [string, string, string]>}
 */
const TELLINGS = {
	removed: (name, by) => [
		_("{by} removed you from the room.", { by }),
		_("You removed {name} from the room.", { name }),
		_("{by} removed {name} from the room.", { by, name }),
	],
	unseated: (name, by) => [
		_("{by} freed your seat, so you are watching.", { by }),
		_("You freed {name}'s seat.", { name }),
		_("{by} freed {name}'s seat.", { by, name }),
	],
	muted: (name, by) => [
		_("{by} muted you, so you cannot chat.", { by }),
		_("You muted {name}.", { name }),
		_("{by} muted {name}.", { by, name }),
	],
	unmuted: (name, by) => [
		_("{by} unmuted you, so you can chat again.", { by }),
		_("You unmuted {name}.", { name }),
		_("{by} unmuted {name}.", { by, name }),
	],
	called_in: (name, by) => [
		_("{by} called in a camper for you.", { by }),
		_("You called in a camper for {name}.", { name }),
		_("{by} called in a camper for {name}.", { by, name }),
	],
	given_time: (name, by) => [
		_("{by} gave you more time.", { by }),
		_("You gave {name} more time.", { name }),
		_("{by} gave {name} more time.", { by, name }),
	],
	declined: (name, by, kind) => [
		declined(by, kind),
		_("You declined {name}'s request.", { name }),
		_("{by} declined {name}'s request.", { by, name }),
	],
	withdrawn: (name) =>
		bystandersAlike(_("You withdrew your request."), _("{name} withdrew their request.", { name })),
	overtaken: (name, _by, kind) =>
		kind === "undo" || kind === "end"
			? bystandersAlike(
					_("The game moved on before your request was answered."),
					_("The game moved on before {name}'s request was answered.", { name }),
				)
			: bystandersAlike(
					_("The table changed before your request was answered."),
					_("The table changed before {name}'s request was answered.", { name }),
				),
	lapsed: (name) =>
		bystandersAlike(
			_("Your request lapsed while you were away."),
			_("{name} is away, so their request lapsed.", { name }),
		),
};

/** Empty if there is nothing to say. @param {News} news @param {string} me */
export function newsSentence({ what, kind, player, name, by, by_name }, me) {
	const reader = player === me ? 0 : by === me ? 1 : 2;
	return TELLINGS[what]?.(name, by_name ?? "", kind)[reader] ?? "";
}

/** For someone who was not there to see what a granted undo brought about. @param {News} news @param {string} me */
export function missedSentence(news, me) {
	const { what, kind, player, name } = news;
	if (what !== "granted" || kind !== "undo") return newsSentence(news, me);
	return player === me
		? _("Your move was taken back, as you asked.")
		: _("{name} took a move back.", { name });
}

/** @param {string} yours @param {string} theirs @returns {[string, string, string]} */
const bystandersAlike = (yours, theirs) => [yours, theirs, theirs];

/** @param {string} by @param {string | null} kind */
function declined(by, kind) {
	if (kind === "undo") return _("{by} declined your request to take a move back.", { by });
	if (kind === "end") return _("{by} declined your request to end the game.", { by });
	if (kind === "rematch") return _("{by} declined your request for a rematch.", { by });
	return _("{by} declined your request for a seat.", { by });
}
