// Installing, and choosing the moment for an update. worker.js keeps the files.

import { find } from "./dom.js";

// The browser makes this offer once, and early.
addEventListener("beforeinstallprompt", (offer) => {
  const button = find("#install");
  offer.preventDefault(); // its own banner would lie over a seat's button
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    /** @type {Event & { prompt(): void }} */ (offer).prompt();
  };
});

/**
 * An update lands by itself only as the page opens, with no match under way. Otherwise the menu offers it.
 * @param {() => boolean} isPlaying
 * @param {() => boolean} isSaved whether a reload would lose nothing
 */
export async function workOffline(isPlaying, isSaved) {
  const workers = navigator.serviceWorker;
  let used = false;
  for (const type of ["pointerdown", "keydown", "click"]) {
    addEventListener(type, () => {
      // Asks the browser not to clear the saves when it is short of room.
      if (!used) navigator.storage.persist();
      used = true;
    });
  }
  const update = () => isSaved() && workers.controller?.postMessage("update");
  const check = () => workers.controller?.postMessage("check");
  find("#update").addEventListener("click", update);
  workers.addEventListener("controllerchange", check);
  workers.onmessage = ({ data }) => {
    if (data === "updated") location.reload();
    else if (used || isPlaying()) find("#update").hidden = false;
    else update();
  };
  check();
  const registration = await workers.register("worker.js");
  if (workers.controller) await registration.update();
}
