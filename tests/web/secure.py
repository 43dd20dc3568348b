"""A tab on 127.0.0.1, where a page is as secure as over https, and gets its service worker.

No browser here may reach a real push service, so subscriptions are the stand-in's. And
chromium-headless-shell refuses all notifications, so what is shown is noted instead.
"""

import asyncio
import json
from urllib.parse import urlsplit

from tests.web.tab import Tab

_IN_THE_PAGE = """
Object.defineProperty(Notification, "permission", { get: () => localStorage.allowed ?? "default" });
Notification.requestPermission = async () => (localStorage.allowed = window.answer ?? "granted");
PushManager.prototype.getSubscription = async () => {
    if (!localStorage.subscription) return null;
    const { endpoint, ...keys } = JSON.parse(localStorage.subscription);
    const unsubscribe = async () => localStorage.removeItem("subscription");
    return { endpoint, toJSON: () => ({ endpoint, keys }), unsubscribe };
};
PushManager.prototype.subscribe = async function () {
    localStorage.subscription ??= JSON.stringify(await newSubscription());
    return this.getSubscription();
};
window.tray = new Set();
ServiceWorkerRegistration.prototype.getNotifications = async () =>
    [...tray].map((each) => ({ ...each, close: () => tray.delete(each) }));
Object.defineProperty(document, "hidden", { get: () => !!window.isHidden });
"""

_NOTE_WHAT_IS_SHOWN = """() => {
    self.shown = new Promise((done) => {
        registration.showNotification = async (title, options) => done({ title, ...options });
    });
}"""

# Only a real tap lets a worker focus or open a window.
_TAP = """(notice) => new Promise((done) => {
    WindowClient.prototype.focus = async () => done("focused");
    clients.openWindow = async (path) => done(`opened ${path}`);
    const tap = { notification: { ...notice, close() {} }, waitUntil() {} };
    dispatchEvent(Object.assign(new Event("notificationclick"), tap));
})"""

_REPLACE_SUBSCRIPTION = """({ endpoint, ...keys }) => new Promise((waitUntil) => {
    const change = { newSubscription: { endpoint, toJSON: () => ({ keys }) }, waitUntil };
    dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), change));
})"""


class SecureTab(Tab):
    async def open(self, url, service):
        await self.page.expose_function("newSubscription", lambda: service.browser())
        await self.page.add_init_script(_IN_THE_PAGE)
        await self.page.goto(url)

    def _see(self, request):
        if urlsplit(request.url).hostname != "127.0.0.1":
            self.faults.append(request.url)

    async def subscription(self):
        return json.loads(await self.page.evaluate("localStorage.subscription ?? 'null'"))

    async def until(self, condition):
        await self.page.wait_for_function(f"() => {condition}")

    async def set_hidden(self, is_hidden):
        await self.page.evaluate(
            "(is) => { window.isHidden = is;"
            " document.dispatchEvent(new Event('visibilitychange', { bubbles: true })); }",
            is_hidden,
        )

    async def worker(self):
        await self.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        context = self.page.context
        return (context.service_workers or [await context.wait_for_event("serviceworker")])[0]

    async def deliver(self, push):
        """Gives the worker a push as the browser would, and returns the notice that it shows."""
        worker = await self.worker()
        await worker.evaluate(_NOTE_WHAT_IS_SHOWN)
        tools, updates = await self.page.context.new_cdp_session(self.page), asyncio.Queue()
        tools.on("ServiceWorker.workerRegistrationUpdated", lambda said: updates.put_nowait(said))
        await tools.send("ServiceWorker.enable")
        while not (found := (await updates.get())["registrations"]):
            pass
        to = {"origin": found[0]["scopeURL"], "registrationId": found[0]["registrationId"]}
        await tools.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(push.notice)})
        notice = await worker.evaluate("shown")
        await self.page.evaluate("(notice) => { tray.add(notice); }", notice)
        return notice

    async def tap(self, notice):
        return await (await self.worker()).evaluate(_TAP, notice)

    async def replace_subscription(self, fresh):
        await (await self.worker()).evaluate(_REPLACE_SUBSCRIPTION, fresh)
