// The server puts this in the HTML itself, so that it runs even when no other file arrives.
{
  const RETRY_MS = 2000;
  const STALLED_MS = 20_000;
  const MOST_RELOADS = 3;
  let retrying = false;

  // The history entry's state outlives a reload, even in a frame that is denied storage.
  const reloads = history.state?.reloads ?? 0;
  const noteReloads = (/** @type {number} */ count) =>
    history.replaceState({ ...history.state, reloads: count }, "");
  // Only this script's own reloads count, so one by the player starts afresh.
  if (reloads) noteReloads(0);
  const reload = () => {
    noteReloads(reloads + 1);
    location.reload();
  };

  const retry = () => {
    if (reloads >= MOST_RELOADS) {
      document.getElementById("connecting")?.remove();
      document.getElementById("load-stopped")?.removeAttribute("hidden");
      return;
    }
    document.getElementById("load-failed")?.removeAttribute("hidden");
    // Asking first, as a reload with no network would leave only the browser's own error.
    const reloadIfUp = () =>
      fetch(location.pathname, { cache: "no-store" }).then(
        (response) => (response.ok ? reload() : retry()),
        retry,
      );
    setTimeout(reloadIfUp, RETRY_MS * (1 + Math.random()));
  };
  const fail = () => {
    if (!retrying) setTimeout(retry, 100);
    retrying = true;
  };

  addEventListener(
    "error",
    ({ target }) =>
      target instanceof Element && target.matches("script,[rel=stylesheet]") && fail(),
    true,
  );
  addEventListener("load-failed", fail);
  // That notice is for when a policy has blocked this script too.
  addEventListener("DOMContentLoaded", () => document.getElementById("never-started")?.remove());
  setTimeout(() => document.documentElement.dataset.theme || fail(), STALLED_MS);
}
