// Starts the page, and picks the screen for where you are.

import { line, stayConnected } from "./net/line.js";
import { compare, rejoin, room, take } from "./net/room.js";
import { followCalls, title } from "./play/calls.js";
import { followTurns, stage } from "./play/turn.js";
import { followAddress, invitedTo } from "./route.js";
import { saved } from "./saved.js";
import { bar } from "./screens/bar.js";
import { followChat } from "./screens/company.js";
import { doorScreen } from "./screens/door.js";
import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { onKey } from "./screens/keys.js";
import { lobbyScreen } from "./screens/lobby.js";
import { followReplay, replay, replayScreen } from "./screens/replay.js";
import { h } from "./ui/dom.js";
import { redraw, show } from "./ui/screen.js";
import { wakeSound } from "./ui/sound.js";

const night = matchMedia("(prefers-color-scheme: dark)");

/** @returns {[name: string, body: View]} */
function screen() {
	if (replay) return ["replay", replayScreen(replay)];
	if (!room.state)
		return invitedTo() === undefined ? ["home", homeScreen()] : ["door", doorScreen()];
	const shown = stage.scene.position;
	return shown.phase === "lobby" ? ["lobby", lobbyScreen(shown)] : ["game", gameScreen(shown)];
}

/** A new screen starts at its top, for the eye and the keyboard. @param {HTMLElement} main @param {boolean} isNew */
function enter(main, isNew) {
	if (!isNew) return;
	scrollTo(0, 0);
	main.focus({ preventScroll: true });
}

function page() {
	const isDark = saved.theme === "dark" || (saved.theme !== "light" && night.matches);
	document.documentElement.dataset.theme = isDark ? "dark" : "light";
	document.title = title();
	const [name, body] = screen();
	return [
		bar(),
		h("main", { key: name, class: name, tabindex: -1, after: enter }, body),
		h("div", { role: "status" }, !line.isOnline && h("p.offline", "Reconnecting…")),
	];
}

night.onchange = redraw;
addEventListener("keydown", onKey);
for (const gesture of ["click", "keyup"]) addEventListener(gesture, wakeSound);
stayConnected({ take, rejoin, compare });
followTurns();
followCalls();
followChat();
followReplay();
followAddress();
show(page);
