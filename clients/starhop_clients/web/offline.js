// What the service worker shows in place of a page that cannot be fetched, until it can.

import { _ } from "./sentences.js";

const RETRY_MS = 2000;

const [heading, advice] = document.querySelectorAll("h1, p");

function explain() {
	heading.textContent = navigator.onLine ? _("Starhop cannot be reached") : _("You are offline");
	advice.textContent = navigator.onLine
		? _("Your connection or the server is down. This page will come back by itself.")
		: _("Starhop needs a connection. This page will come back by itself when you have one.");
}

async function retry() {
	explain();
	const answer = await fetch("/livez", { cache: "no-store" }).catch(() => null);
	// A proxy answers for a server that is down, with a status of 500 or more.
	if (answer && answer.status < 500) location.reload();
}

const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
document.documentElement.dataset.theme = isDark ? "dark" : "light";
explain();
addEventListener("online", retry);
setInterval(retry, RETRY_MS);
