// Everything that a room or a replay needs, which the first screens do without.

import "../net/keeping.js";
import { followGame, shownState } from "../play/start.js";
import { gameScreen } from "./game.js";
import { lobbyScreen } from "./lobby.js";

export { title } from "../play/start.js";
export { timingName } from "../timing.js";
export { closeReplay, openReplay, replayScreen } from "./replay.js";

followGame();

/** @returns {[name: string, body: View]} */
export function roomScreen() {
	const state = shownState();
	return state.phase === "lobby" ? ["lobby", lobbyScreen(state)] : ["game", gameScreen(state)];
}
