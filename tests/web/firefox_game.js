// Plays in Firefox, which Playwright cannot drive. Takes its path and an invite, and prints faults.

import puppeteer from "puppeteer-core";

const [executablePath, invite] = process.argv.slice(2);
// It can look up no name, and so reaches nothing but the invite's address.
const extraPrefsFirefox = { "network.dns.disabled": true, "network.proxy.type": 0 };
const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
try {
	const [page] = await browser.pages();
	page.setDefaultTimeout(60_000);
	page.on("pageerror", (error) => console.log(error.message));
	const shows = (text) =>
		page.waitForFunction(
			(text) => document.getElementById("page").textContent.includes(text),
			{},
			text,
		);
	const click = async (selector) => (await page.waitForSelector(selector)).click();
	const press = (name) => click(`::-p-xpath((//button[normalize-space()="${name}"])[last()])`);
	const choose = (hole, offer) => click(`[aria-label^="${hole},"][aria-label$="${offer}"]`);

	await page.goto(invite);
	await shows("Ann invites you");
	await page.type("#name", "Fay");
	await press("Take a seat");
	await choose("d1", "can move");
	await choose("e5", "step here");
	await shows("Ann played n1-m5.");
	await page.reload();
	await choose("b1", "can move");
	await choose("d1", "hop here");
	await press("End turn");
	await shows("You win!");
	await press("Replay");
	await shows("The opening.");
	await page.evaluate(() => history.back());
	await shows("You win!");
} finally {
	await browser.close();
}
