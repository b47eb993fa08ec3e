// The page is only a board: a canvas, pointers, sound and storage. The firmware does the rest.

import { find } from "./dom.js";
import { startFirmware } from "./firmware.js";
import { listen } from "./input.js";
import { Loop } from "./loop.js";
import { offerMenu } from "./menu.js";
import { workOffline } from "./offline.js";
import { Saves } from "./saves.js";
import { offerFullScreen, stayAwake } from "./screen.js";
import { Stage } from "./stage.js";
import { drawCurtain, notify, say, setLanguage } from "./words.js";

async function start() {
  const saves = new Saves();
  await saves.load(() => drawCurtain(say("otherTab")));
  const firmware = await startFirmware(saves.blocks);
  const stage = new Stage(saves.notes.turns ?? 0);
  const loop = new Loop(firmware, saves, stage);
  await loop.run();

  listen(firmware, stage, () => loop.run());
  offerMenu(firmware, loop, stage);
  offerFullScreen();
  stayAwake();
  addEventListener("beforeunload", (event) => saves.works || !firmware.isPlaying() || event.preventDefault());
  find("#curtain").hidden = true;

  if (navigator.serviceWorker) {
    workOffline(firmware.isPlaying, () => saves.works).catch(console.warn);
  } else if (!isSecureContext && !saves.notes.toldOfHttp && saves.works) {
    notify(say("plainHttp"));
    loop.note({ toldOfHttp: true });
  }
}

setLanguage("");
start().catch((error) => {
  drawCurtain(`${say("failed")}\n\n${error}`);
  // A release that cannot start must still give way to the next.
  if (navigator.serviceWorker)
    workOffline(
      () => false,
      () => true,
    ).catch(console.warn);
  throw error;
});
