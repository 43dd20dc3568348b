// Every sentence on the page goes through here, and so through the catalogue that the server and
// the terminal use. Give each whole, as a literal, with named blanks.

/** @typedef {Record<string, string | number | null>} Blanks */

/** @param {string} template @param {Blanks} [blanks] */
export const _ = (template, blanks = {}) =>
	template.replace(/\{(\w+)\}/g, (_whole, name) => String(blanks[name]));

/** `count` is a blank too. @param {string} one @param {string} many @param {number} count @param {Blanks} [blanks] */
export const ngettext = (one, many, count, blanks = {}) =>
	_(count === 1 ? one : many, { count, ...blanks });
