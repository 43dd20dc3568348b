// Chromium's offer to install the page, which no standard describes.

interface InstallPrompt extends Event {
	prompt(): Promise<unknown>;
}

interface Window {
	installPrompt?: InstallPrompt;
}
