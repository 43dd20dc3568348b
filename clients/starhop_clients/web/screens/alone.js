// How a game against campers is set up. It is remembered, and shown beside Play and in Settings.

import { levelName, listed } from "../names.js";
import { tell } from "../net/line.js";
import { isAlone, room } from "../net/room.js";
import { chosenLevel, go, sheetAddress } from "../route.js";
import { remember, saved } from "../saved.js";
import { _ } from "../sentences.js";
import { button, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { fitted, unusualRules } from "../variants.js";
import { PACES, ruleControls, sizePicker, tellOfFitting } from "./choices.js";

/** @type {Choice<string>[]} */
const STARTERS = [
	["you", _("You")],
	["camper", _("A camper")],
	["random", _("Random")],
];

export function aloneChoices() {
	const rules = listed(unusualRules(saved.rules).map(({ label }) => label)) || _("Standard");
	const level = levelName(chosenLevel()) || _("Match me");
	return [
		h(
			"div.setting",
			_("Players"),
			sizePicker(saved.seats, (seats) => change({ seats })),
		),
		h(
			"div.pairs",
			opener(_("Campers"), level, "level", _("Campers: {level}", { level })),
			select(_("First move"), STARTERS, saved.first, (first) => remember({ first })),
			select(_("Campers' speed"), PACES, saved.pace, setPace),
			opener(_("Rules"), rules, "rules", _("Rules: {rules}", { rules })),
		),
	];
}

/** A setting with a sheet of its own. @param {string} label @param {string} value @param {string} page @param {string} spoken */
function opener(label, value, page, spoken) {
	const open = () => go(sheetAddress(`settings/${page}`));
	return h("div.setting", h("span", label), button(h("b", value), open, { "aria-label": spoken }));
}

export const aloneRules = () => ruleControls(saved.rules, (rules) => change({ rules }));

/** @param {Parameters<typeof fitted>[1]} wish */
function change(wish) {
	const table = fitted(saved, wish);
	tellOfFitting(table, wish.seats ?? saved.seats);
	remember({ seats: table.seats, rules: table.rules });
}

/** The one choice that a game under way can take up too. @param {number} pace */
function setPace(pace) {
	remember({ pace });
	if (room.state && isAlone(room.state)) tell("configure", { pace });
}
