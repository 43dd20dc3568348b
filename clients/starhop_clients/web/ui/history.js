// The browser's history. The page moves at once and this follows, in order, since Back takes time.

const RETRY_MS = 1000;

let writing = Promise.resolve();
let retry = 0;
/** Set while the page's own Back is under way. @type {(() => void) | null} */
let onReturn = null;

export const currentAddress = () => location.pathname + location.search + location.hash;

/** @param {(address: string) => void} arrive called on the user's own Back and Forward */
export function followHistory(arrive) {
	addEventListener("popstate", () => {
		clearTimeout(retry);
		if (onReturn) onReturn();
		else arrive(currentAddress());
		onReturn = null;
	});
}

/** @param {string} address */
export const push = (address) =>
	inTurn(() =>
		write("pushState", address, { saved: history.state?.saved, from: currentAddress() }),
	);

/** @param {string} address */
export const replace = (address) => inTurn(() => write("replaceState", address, history.state));

/** Keeps a value with the address, through a reload. @param {string} name @param {unknown} value */
export function note(name, value) {
	writing = writing.then(() => {
		if (history.state?.[name] !== value)
			write("replaceState", currentAddress(), { ...history.state, [name]: value });
	});
}

/** Goes back if that is where we came from, so that Forward reopens what was closed. @param {string} address */
export const returnTo = (address) =>
	inTurn(() => {
		if (history.state?.from !== address) return write("replaceState", address, history.state);
		history.back();
		return new Promise((resolve) => {
			onReturn = resolve;
		});
	});

/** @param {() => void | Promise<void>} step */
function inTurn(step) {
	writing = writing.then(() => {
		clearTimeout(retry);
		return step();
	});
}

/** @param {"pushState" | "replaceState"} how @param {string} address @param {unknown} state */
function write(how, address, state) {
	const wanted = new URL(address, location.href).href;
	try {
		history[how](state, "", address);
	} catch {
		// Browsers ration these calls, and a replay's slider makes many. Some throw, and some ignore.
	}
	if (location.href !== wanted) retry = setTimeout(() => write(how, address, state), RETRY_MS);
}
