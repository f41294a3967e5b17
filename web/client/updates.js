// Offline play, and the move to a new release at a moment when nothing can be lost by it.

const LONGEST_HANDOVER = 4000;
const LONGEST_INSTALL = 20_000;

/**
 * Have each release fetch whatever it lacks, such as the language in use.
 * @param {ServiceWorkerRegistration} registration
 */
export function mendCaches({ active, waiting }) {
  for (const worker of [active, waiting]) worker?.postMessage("mend");
}

/**
 * Settles once the site is served from the cache, or is clearly not going to be.
 * @param {() => boolean} isIdle whether a reload would lose nothing
 * @param {(listener: () => void) => void} whenMayBeIdle
 */
export async function goOffline(isIdle, whenMayBeIdle) {
  // There is no service worker on plain HTTP or in some frames. The game then just needs its host.
  const registration = await (async () => navigator.serviceWorker.register("sw.js"))().catch(
    () => {},
  );
  if (!registration) return;
  mendCaches(registration);

  function updateIfIdle() {
    const waiting = registration?.active && registration.waiting;
    if (!waiting || !isIdle() || document.body.inert) return;
    // No game may begin between the old release's files going and this page reloading.
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    document.body.inert = true;
    const giveUp = () => {
      document.body.inert = false;
      focused?.focus({ preventScroll: true });
    };
    const timer = setTimeout(giveUp, LONGEST_HANDOVER);
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data: agreed }) => {
      if (agreed) return;
      clearTimeout(timer);
      giveUp();
    };
    navigator.serviceWorker.oncontrollerchange = () => isIdle() && location.reload();
    waiting.postMessage("take over", [channel.port2]);
  }

  const watchInstall = () => registration.installing?.addEventListener("statechange", updateIfIdle);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  whenMayBeIdle(updateIfIdle);
  updateIfIdle();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  if (registration.active) return;
  await new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("controllerchange", resolve, { once: true });
    setTimeout(resolve, LONGEST_INSTALL);
  });
}
