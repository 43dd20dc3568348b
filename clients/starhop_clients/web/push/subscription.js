// This browser's subscription to pushes, kept in step with the server and with who plays here.

import { Refusal } from "../net/channel.js";
import { ask, line, onConnected, tell } from "../net/line.js";
import { remember, saved } from "../saved.js";
import { _ } from "../sentences.js";
import { redraw } from "../ui/screen.js";

/** A first visit has better uses for the network just then. */
const REGISTER_AFTER_MS = 1000;

export const hasWorker = "serviceWorker" in navigator;
const hasPush = hasWorker && "PushManager" in window && "Notification" in window;

/** `failure` says why the last attempt to subscribe came to nothing. */
export const subscribing = { isBusy: false, failure: "" };

/** The player whose subscription this page has seen to. */
let renewedFor = "";
let hasAskedServer = false;
let serverRefusal = "";

export function followSubscription() {
	if (!hasWorker) return;
	setTimeout(() => register().catch(console.warn), REGISTER_AFTER_MS);
	if (hasPush) onConnected(() => line.player !== renewedFor && renew());
}

/** Whether pushes can be relied on to tell this player of their turn. */
export const isSubscribed = () =>
	!!line.player && saved.noticesFor === line.player && !subscribing.isBusy && !subscribing.failure;

/** Why this browser cannot be sent pushes, as sentences. @returns {string[]} */
export function obstacle() {
	if (!isSecureContext)
		return [_("Browsers allow notices only over https, and this page came over plain http.")];
	if (!hasAskedServer) askServer();
	if (serverRefusal) return [serverRefusal];
	if (needsHomeScreen())
		return [
			_("An iPhone or iPad gives notices only to pages on its Home Screen."),
			_("Tap Share, then Add to Home Screen, and open Starhop from there."),
			_(
				"If it opens without your games, enter a link code there. This page gives one under Settings, Play on another device.",
			),
		];
	if (!hasPush) return [_("This browser cannot show notices, or not in a private window.")];
	if (Notification.permission === "denied")
		return [_("This browser blocks Starhop's notices. You can allow them in its site settings.")];
	return [];
}

/** Browsers ask for the permission only straight after a tap. */
export const turnOn = () =>
	attempt(async () => {
		const permission = await Notification.requestPermission();
		if (permission === "granted") await subscribe();
		if (permission === "default")
			subscribing.failure = _("The browser's question was not answered, so notices are still off.");
	});

export function turnOff() {
	remember({ noticesFor: "", noticesAnswered: true });
	return attempt(async () => {
		const subscription = await current();
		if (!subscription) return;
		await Promise.all([
			tell("unsubscribe", { endpoint: subscription.endpoint }),
			subscription.unsubscribe(),
		]);
	});
}

/** Before any tap, so that nobody is asked for a permission that would be of no use. */
function askServer() {
	hasAskedServer = true;
	ask("push_key").catch(({ code, message }) => {
		if (code === "not_allowed") serverRefusal = message;
		redraw();
	});
}

/** Either side may have dropped the subscription, and the player may be another. */
async function renew() {
	renewedFor = line.player;
	const isAllowed = Notification.permission === "granted";
	if (isAllowed && saved.noticesFor === line.player) return attempt(subscribe);
	// The offer comes back, so that nobody waits for notices that have stopped.
	if (saved.noticesFor) remember({ noticesFor: "", noticesAnswered: false });
	// We cannot speak for a former player, but the server drops an endpoint that has ended.
	if (isAllowed) await endSubscription().catch(console.warn);
}

async function subscribe() {
	const [{ pushManager }, { key }] = await Promise.all([register(), ask("push_key")]);
	const options = { userVisibleOnly: true, applicationServerKey: key };
	const subscription = await pushManager.subscribe(options).catch(async (error) => {
		if (error.name !== "InvalidStateError") throw error;
		// The one that we have was made with another key of the server's.
		await endSubscription();
		return pushManager.subscribe(options);
	});
	const { p256dh, auth } = subscription.toJSON().keys ?? {};
	await ask("subscribe", { endpoint: subscription.endpoint, p256dh, auth });
	remember({ noticesFor: line.player, noticesAnswered: true });
}

/** @param {() => Promise<void>} change @returns {Promise<void>} */
async function attempt(change) {
	Object.assign(subscribing, { isBusy: true, failure: "" });
	redraw();
	try {
		await change();
	} catch (error) {
		// The page moved to another room meanwhile, which drops what it had asked.
		if (error instanceof Refusal && error.code === "lost") return attempt(change);
		subscribing.failure =
			error instanceof Refusal
				? error.message
				: _("This browser's push service is turned off or cannot be reached.");
	}
	subscribing.isBusy = false;
	dispatchEvent(new Event("subscriptionchange"));
	redraw();
}

const endSubscription = async () => (await current())?.unsubscribe();

async function current() {
	const registration = await navigator.serviceWorker.getRegistration();
	return registration?.pushManager.getSubscription();
}

/** `ready` alone would wait for ever on a worker that fails to install. */
async function register() {
	const { installing, active } = await navigator.serviceWorker.register("/service-worker.js");
	if (installing && !active) {
		await new Promise((resolve) => installing.addEventListener("statechange", resolve));
		if (installing.state === "redundant") throw new Error("The service worker did not install.");
	}
	return navigator.serviceWorker.ready;
}

/** An iPad calls itself a Mac. */
function needsHomeScreen() {
	const { userAgent, maxTouchPoints } = navigator;
	const isApple =
		/iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
	return isApple && !matchMedia("(display-mode: standalone)").matches;
}
