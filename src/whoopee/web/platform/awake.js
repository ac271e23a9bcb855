/** Keeps the screen on: by a wake lock, or by a video where there is none, as on plain http. */

import { awakeVideo } from "./awake-video.js";
import { TAPS } from "./webkit.js";

/** Pages that nobody leaves open on the table. */
const MAY_SLEEP = [null, "", "print"];

// floor-ignore wakeLock: the video stands in for it.
const wakeLock = navigator.wakeLock;

let wanted = false;
/** @type {Promise<WakeLockSentinel | void> | null} */
let lock = null;
/** @type {HTMLVideoElement | undefined} */
let video;

/** @param {boolean} on */
function holdLock(on) {
  if (!on) {
    lock?.then((held) => held?.release());
    lock = null;
  } else if (!lock) {
    // A low battery is a reason to refuse, and no reason to stop the game.
    const asked = wakeLock.request("screen").catch(() => {
      if (lock === asked) lock = null;
    });
    lock = asked;
  }
}

/** @param {boolean} on */
function playVideo(on) {
  if (!on) return video?.pause();
  video ??= awakeVideo();
  if (video.error) video.load();
  if (video.paused) video.play().catch(() => {});
}

const update = () => (wakeLock ? holdLock : playVideo)(wanted && !document.hidden);

/** Call it as each page opens. @param {string | null} path the page's, or `null` if there is none */
export function stayAwakeOn(path) {
  wanted = !MAY_SLEEP.includes(path);
  update();
}

// What a browser refused, it may allow inside a tap. It lets go whenever the page is hidden.
for (const type of [...TAPS, "visibilitychange"]) addEventListener(type, update, true);
