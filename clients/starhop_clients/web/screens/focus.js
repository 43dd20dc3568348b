// Keeps the keyboard's focus where it can be seen.

let usesKeys = false;

export function followFocus() {
	for (const type of ["keydown", "pointerdown"]) {
		addEventListener(type, () => {
			usesKeys = type === "keydown";
		});
	}
}

/**
 * Call it while drawing a screen. It acts when the focus has nowhere to show: the screen is new, or
 * the button that had it is gone.
 * @param {() => void} refocus
 */
export function keepFocus(refocus) {
	queueMicrotask(() => {
		const focused = document.activeElement;
		// The key that started the game may have been pressed before this module was loaded.
		const wasByKey = focused?.matches(":focus-visible") && navigator.userActivation?.hasBeenActive;
		if (focused?.matches("body, main") && (usesKeys || wasByKey)) refocus();
	});
}
