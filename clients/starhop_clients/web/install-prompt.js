// Keeps the browser's offer to install for Settings, where it covers no game. It is made once, and
// may come before any module has loaded, so the server writes this into the page itself.
addEventListener("beforeinstallprompt", (event) => {
	event.preventDefault();
	window.installPrompt = /** @type {InstallPrompt} */ (event);
});
