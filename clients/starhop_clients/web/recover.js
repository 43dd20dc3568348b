// Reloads a page that cannot get one of its files: the network failed, the server was upgraded,
// or servers of two releases take turns. The server writes this into the page itself.
{
	const TRIES = 8;
	let isRecovering = false;

	/** @param {number} seconds */
	const wait = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

	/** @param {string} url */
	const isServed = (url) =>
		fetch(url)
			.then((response) => response.blob().then(() => response.ok))
			.catch(() => false);

	/** Among mixed servers, asking again reaches the one that has it. @param {string} url */
	const cache = async (url) => {
		for (let tried = 0; tried < TRIES; tried++) if (await isServed(url)) return true;
		return false;
	};

	const recover = async () => {
		if (isRecovering) return;
		isRecovering = true;
		// A page that fails every time must not spin.
		const reloads = history.state?.reloads ?? 0;
		await wait(0.1 + reloads ** 2);
		// Reloading in an outage would leave only the browser's own error page.
		while (!(await isServed("/"))) await wait(1);
		const files = document.querySelectorAll("link[href], script[src]");
		const urls = [...files].map((file) => file.getAttribute("href") ?? file.getAttribute("src"));
		await Promise.all(urls.map((url) => cache(`${url}`)));
		history.replaceState({ ...history.state, reloads: reloads + 1 }, "");
		location.reload();
	};

	addEventListener("missingfile", recover);
	addEventListener(
		"error",
		({ target }) =>
			target instanceof Element && target.matches("script, [rel=stylesheet]") && recover(),
		true,
	);
}
