// The sheets that have an address, which is `#NAME` or `#NAME/PAGE` over any screen.

import { load, loaded } from "../modules.js";

/** Each exports `sheet(page)`. */
const NAMES = /** @type {const} */ (["help", "invite", "settings", "statistics"]);

/** Null until its files have come. @param {string} [fragment] */
export function sheetAt(fragment = "") {
	const [wanted, page = ""] = fragment.split("/");
	const name = NAMES.find((each) => each === wanted);
	if (!name) return null;
	load(name);
	return loaded[name]?.sheet(page) ?? null;
}
