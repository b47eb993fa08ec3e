// Keeps the phone's screen on, and fills it.

import { find } from "./dom.js";

/** A browser ends the lock whenever the page is hidden, and may grant one only after a touch. */
export function stayAwake() {
  let locked = false;
  async function lock() {
    if (locked || document.hidden || !navigator.wakeLock) return;
    locked = true;
    try {
      const sentinel = await navigator.wakeLock.request();
      await new Promise((released) => sentinel.addEventListener("release", released));
    } catch {
      // A low battery is reason enough to refuse.
    }
    locked = false;
  }
  for (const type of ["visibilitychange", "pointerup", "keyup"]) document.addEventListener(type, lock);
  lock();
}

export function offerFullScreen() {
  const button = find("#full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", async () => {
    button.blur();
    if (document.fullscreenElement) return document.exitFullscreen();
    await document.documentElement.requestFullscreen({ navigationUI: "hide" });
    // A phone that lies flat turns its picture at a nudge. Not every browser can stop that.
    await screen.orientation.lock?.(screen.orientation.type).catch(() => {});
  });
}
