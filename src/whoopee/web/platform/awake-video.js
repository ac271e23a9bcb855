/** A blank, silent video that keeps a screen on. docs/browsers.md says what each engine asks of it. */

import { asset } from "./addresses.js";
import { isWebKit } from "./webkit.js";

/** It is wound back by hand, well before its end: WebKit lets a screen sleep over a `loop`. */
const REWIND_AT_SECONDS = 5;

export function awakeVideo() {
  const video = document.createElement("video");
  video.src = asset("platform/awake.mp4");
  video.setAttribute("playsinline", "");
  // Only WebKit needs it unmuted. Elsewhere that would need a tap, and stop the family's music.
  video.muted = !isWebKit;
  video.setAttribute("disableremoteplayback", "");
  video.setAttribute("aria-hidden", "true");
  video.tabIndex = -1;
  video.style.cssText =
    "position: fixed; top: 0; left: 0; width: 100%; height: 100%; opacity: 0; pointer-events: none";
  video.ontimeupdate = () => {
    if (video.currentTime > REWIND_AT_SECONDS) video.currentTime = 0;
  };
  return document.body.appendChild(video);
}
