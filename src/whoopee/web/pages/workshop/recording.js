/** A card's noise, from the microphone or from a file. */

import { Refused } from "../../platform/refusal.js";
import { setRecording } from "../../platform/sound.js";
import { phrase } from "../../platform/words.js";
import { asWav, MAX_SECONDS, master, RATE } from "./mastering.js";

const MAX_MEGABYTES = 10;
/** There is time to take a breath, which is trimmed off. */
export const RECORDING_MS = (MAX_SECONDS + 1) * 1000;

export const canRecord = () =>
  isSecureContext && "mediaDevices" in navigator && "MediaRecorder" in window;

/** A WAV of the loudest part of any sound that this browser can play. @param {Blob} file */
export async function noiseFrom(file) {
  if (file.size > MAX_MEGABYTES * 1024 ** 2) {
    throw new Refused("too-big", phrase("own-media.file-too-big", { megabytes: MAX_MEGABYTES }));
  }
  const sound = await file
    .arrayBuffer()
    .then((bytes) => new OfflineAudioContext(1, 1, RATE).decodeAudioData(bytes))
    .catch(() => Promise.reject(new Refused("unreadable", phrase("workshop.not-a-sound"))));
  const [left, right] = [0, sound.numberOfChannels - 1].map((at) => sound.getChannelData(at));
  const noise = master(left.map((sample, at) => (sample + right[at]) / 2));
  if (!noise) throw new Refused("silent", phrase("workshop.silence"));
  return asWav(noise);
}

/** Call it from a tap. @param {AbortSignal} enough ends it early @param {() => void} began */
export async function record(enough, began) {
  setRecording(true);
  try {
    // A phone would take a fart for noise, and remove it.
    const audio = { noiseSuppression: false, echoCancellation: false, autoGainControl: false };
    const stream = await navigator.mediaDevices
      .getUserMedia({ audio })
      .catch(() => Promise.reject(new Refused("no-microphone", phrase("workshop.no-microphone"))));
    const recorder = new MediaRecorder(stream);
    /** @type {Promise<BlobEvent>} */
    const recorded = new Promise((done) => (recorder.ondataavailable = done));
    const stop = () => recorder.state === "inactive" || recorder.stop();
    recorder.start();
    began();
    setTimeout(stop, enough.aborted ? 0 : RECORDING_MS);
    enough.addEventListener("abort", stop);
    const { data } = await recorded;
    for (const track of stream.getTracks()) track.stop();
    return noiseFrom(data);
  } finally {
    setRecording(false);
  }
}
