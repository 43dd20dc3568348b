// A game again, move by move.

import { trail, viewBox } from "../board/drawing.js";
import { frameOf, pathName } from "../board/holes.js";
import { paintOf, plates } from "../board/plates.js";
import { Stage } from "../board/stage.js";
import { ask, complain } from "../net/line.js";
import { boardAfter, listen, room } from "../net/room.js";
import { boardBox } from "../play/table.js";
import { iconButton, smallButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeSheet, redraw } from "../ui/screen.js";
import { download } from "../ui/sharing.js";
import { ordinal } from "../words.js";
import { proposals } from "./proposals.js";
import { chart } from "./race.js";
import { Review } from "./review.js";
import { ruleNotes } from "./setup.js";

/**
 * `at` counts the moves played. `slip` is a costly move, shown before it is made.
 * @typedef {{ key: string | null, game: Replay, seat: number, boards: Board[], at: number, slip?: Verdict,
 *   stage: Stage<{ board: Board }>, review: Review, isLeaving?: boolean }} Showing
 * @type {Showing | null}
 */
export let replay = null;

export function followReplay() {
	addEventListener("popstate", closeReplay);
	listen((event) => event.t === "started" && leaveReplay());
}

/** @param {string | null} key */
export async function openReplay(key, { isReviewed = false, seat = room.state?.seat ?? 0 } = {}) {
	const game = await ask("record", { game: key }).catch(complain);
	if (!game) return;
	const boards = [game.board];
	for (const move of game.moves) boards.push(boardAfter(boards[boards.length - 1], move));
	// An entry of its own, so that the browser's Back leaves the replay and not the game.
	if (!replay) history.pushState(history.state, "");
	closeReplay();
	replay = {
		key,
		game,
		seat,
		boards,
		at: 0,
		stage: new Stage({ board: game.board }),
		review: new Review(key, game),
	};
	if (isReviewed) replay.review.run();
	closeSheet();
}

/** Goes back to where the replay was opened, and no further however often it is asked. */
export function leaveReplay() {
	if (!replay || replay.isLeaving) return;
	replay.isLeaving = true;
	history.back();
}

export function closeReplay() {
	replay?.review.stop();
	replay = null;
	redraw();
}

/** @param {string | null} key */
export async function exportGame(key) {
	const game = await ask("record", { game: key }).catch(complain);
	if (game) download(`starhop-${key?.slice(0, 6)}.txt`, game.text);
}

/** @param {number} to @param {Verdict} [slip] */
export function goTo(to, slip) {
	if (!replay) return;
	const { game, boards, stage } = replay;
	const at = Math.max(0, Math.min(game.moves.length, to));
	const next = game.moves[replay.at];
	if (at === replay.at + 1 && !slip)
		stage.show({ board: boards[replay.at] }, next.path, next.captured);
	else stage.hurry();
	stage.show({ board: boards[at] });
	Object.assign(replay, { at, slip });
}

/** @param {Showing} showing */
export function replayScreen({ key, game, seat, at, slip, stage, review }) {
	const live = room.state?.game === key ? room.state : null;
	const frame = frameOf(game.layout, seat);
	const move = game.moves[slip ? at : at - 1];
	const seats = game.names.map((name, seat) => {
		const place = at === game.moves.length && game.places[seat];
		return { name, kind: live?.seats[seat].kind, note: place ? `${ordinal(place)} place` : "" };
	});
	const pieces = h(
		"svg",
		{ viewBox: viewBox(frame), role: "img", "aria-label": `The board after move ${at}` },
		stage.draw(frame, game.paints),
		move && stage.isStill && trail(frame, move.path, paintOf(game, move.seat), "live"),
		trail(frame, slip?.better ?? [], "advice"),
	);
	const better = slip?.better ? ` Better was ${pathName(slip.better)}.` : "";
	const after = (/** @type {HTMLInputElement} */ slider) => Object.assign(slider, { value: at });
	const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
		goTo(Number(target.value));
	const controls = h(
		"section.card.stack",
		h(
			"div.row",
			h("h1.grow.where", `Move ${slip ? at + 1 : at} of ${game.moves.length}`),
			smallButton("Export", () => exportGame(key)),
			smallButton("Back", leaveReplay),
		),
		h(
			"p.note",
			{ role: "status" },
			move ? `${game.names[move.seat]} played ${pathName(move.path)}.${better}` : "The opening.",
		),
		h(
			"div.row",
			iconButton("first", "First move", () => goTo(0)),
			iconButton("back", "Previous move", () => goTo(at - 1)),
			h("input.grow", {
				type: "range",
				"aria-label": "Move",
				max: game.moves.length,
				after,
				oninput,
			}),
			iconButton("next", "Next move", () => goTo(at + 1)),
			iconButton("last", "Last move", () => goTo(game.moves.length)),
		),
		room.state && proposals(room.state),
	);
	const show = (/** @type {Verdict} */ verdict) => {
		goTo(verdict.move, verdict);
		scrollTo(0, 0);
	};
	return [
		boardBox(frame, game, pieces, plates(frame, game, seats, move?.seat)),
		h(
			"div.stack.side",
			controls,
			h("section.card.stack", chart(game, at, review.slips().flat(), goTo), ruleNotes(game.rules)),
			game.reason && game.moves.length > 0 && review.draw(slip, show),
		),
	];
}
