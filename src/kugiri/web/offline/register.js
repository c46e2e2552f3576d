/** Has the browser keep the game for playing with no network. */
export async function start() {
  try {
    const workers = navigator.serviceWorker;
    // The worker drops an older release only when it knows that no open page still needs it.
    const announce = () => workers.controller?.postMessage(import.meta.url);
    workers.addEventListener("controllerchange", announce);
    announce();
    await workers.register("service-worker.js");
  } catch {
    // Plain HTTP and blocked storage allow no worker. The game then needs its host, like any page.
  }
}
