// Every place on the page has an address. The path names the screen, and the fragment a sheet
// that lies over it. The server must serve the page at each path: see http/routes.py.

/**
 * `game` is null for the room's own, and `move` for the opening.
 * @typedef {{ game: string | null, move: number | null, isReview: boolean }} ReplayPlace
 * @typedef {{ room?: string, replay?: ReplayPlace, sheet?: string, isUnknown?: boolean }} Place
 */

/** The first that matches is taken. `/g/` is kept free for shared games. */
const ROUTES = [
	/^\/$/,
	/^\/(?<study>replay|review)\/(?<game>[^/]+)$/,
	/^\/[rR]\/(?<room>[^/]*)\/(?<study>replay|review)(?:\/(?<game>[^/]+))?$/,
	/^\/[rR]\/(?<room>[^/]*)/,
];

/** @param {string} address @returns {Place} */
export function placeAt(address) {
	const [, path, query, fragment] = address.match(/^([^?#]*)([^#]*)#?(.*)/s) ?? [];
	const sheet = fragment || undefined;
	const found = ROUTES.map((route) => path.match(route)).find(Boolean);
	if (!found) return { isUnknown: true, sheet };
	const { room, study, game } = found.groups ?? {};
	const move = new URLSearchParams(query).get("move") ?? "";
	const replay = {
		game: game ? decoded(game) : null,
		move: /^\d+$/.test(move) ? Number(move) : null,
		isReview: study === "review",
	};
	return { room: room && decoded(room), replay: study ? replay : undefined, sheet };
}

/** @param {Place} place */
export function addressOf({ room, replay, sheet, isUnknown }) {
	const fragment = sheet ? `#${sheet}` : "";
	if (isUnknown) return location.pathname + fragment;
	const steps = [
		...(room === undefined ? [] : ["r", room]),
		...(replay ? [replay.isReview ? "review" : "replay"] : []),
		...(replay?.game ? [replay.game] : []),
	];
	const query = replay?.move == null ? "" : `?move=${replay.move}`;
	return `/${steps.map(encodeURIComponent).join("/")}${query}${fragment}`;
}

/** A link that was cut short can end in half an escape. @param {string} step */
function decoded(step) {
	try {
		return decodeURIComponent(step);
	} catch {
		return step;
	}
}
