/** From a recording to a noise that sits with the CD's, by scripts/synthesizer/mastering.py's measure. */

/** As service/media/decoding.py allows. */
export const RATE = 22_050;
export const MAX_SECONDS = 3;

const CARD_DB = -19;
const CEILING = 0.75;
const PHONE_LOWEST_HZ = 300;
const LOUDNESS_SECONDS = 0.2;
const FRAME = Math.round(RATE / 100);
/** A frame under this share of the loudest is the room, and a loudest under `SILENT` is too. */
const QUIET = 0.08;
const SILENT = 0.004;
const FADE = { in: 0.002, out: 0.025 };

/** @param {Float32Array} samples @param {number} hertz */
function withoutBass(samples, hertz) {
  const keep = Math.exp((-2 * Math.PI * hertz) / RATE);
  let [last, out] = [samples[0], 0];
  return samples.map((sample) => {
    out = keep * (out + sample - last);
    last = sample;
    return out;
  });
}

/** The strength of each hundredth of a second. @param {Float32Array} samples */
const strengths = (samples) =>
  Array.from({ length: Math.ceil(samples.length / FRAME) }, (_, at) => {
    const frame = samples.subarray(at * FRAME, (at + 1) * FRAME);
    return Math.sqrt(frame.reduce((sum, it) => sum + it * it, 0) / FRAME);
  });

/** @param {Iterable<number>} values */
const largest = (values) => [...values].reduce((most, it) => Math.max(most, Math.abs(it)), 0);

/** Of its loudest moment on a phone's speaker, in decibels below full scale. @param {Float32Array} samples */
export function loudness(samples) {
  const powers = strengths(withoutBass(samples, PHONE_LOWEST_HZ)).map((it) => it * it);
  const span = LOUDNESS_SECONDS * 100;
  const sums = powers.map((_, at) => powers.slice(at, at + span).reduce((sum, it) => sum + it));
  return 10 * Math.log10(largest(sums) / span);
}

/** Its loudest stretch, trimmed, faded and levelled. Null if it is silent. @param {Float32Array} recording */
export function master(recording) {
  const clean = withoutBass(recording, 40);
  const frames = strengths(clean);
  const loudest = largest(frames);
  if (loudest < SILENT) return null;
  const peak = frames.indexOf(loudest);
  const heard = [...frames.keys()].filter((at) => frames[at] > QUIET * loudest);
  const most = Math.floor((MAX_SECONDS * RATE) / FRAME);
  const first = heard.find((at) => at > peak - most / 2) ?? peak;
  const last = heard.filter((at) => at < first + most).pop() ?? peak;
  const samples = clean.slice(first * FRAME, (last + 1) * FRAME);
  const gain = Math.min(10 ** ((CARD_DB - loudness(samples)) / 20), CEILING / largest(samples));
  const fade = (/** @type {number} */ at) =>
    Math.min(1, at / (FADE.in * RATE), (samples.length - 1 - at) / (FADE.out * RATE));
  return samples.map((sample, at) => sample * gain * fade(at));
}

/** Mono, in 16 bits. @param {Float32Array} samples */
export function asWav(samples) {
  const bytes = samples.length * 2;
  const tag = (/** @type {string} */ text) =>
    new DataView(new TextEncoder().encode(text).buffer).getUint32(0, true);
  const [pcmAndMono, twoBytesAnd16Bits] = [0x1_0001, 0x10_0002];
  const head = [tag("RIFF"), 36 + bytes, tag("WAVE"), tag("fmt "), 16, pcmAndMono];
  head.push(RATE, RATE * 2, twoBytesAnd16Bits, tag("data"), bytes);
  const file = new DataView(new ArrayBuffer(head.length * 4 + bytes));
  for (const [at, word] of head.entries()) file.setUint32(at * 4, word, true);
  for (const [at, it] of samples.entries())
    file.setInt16(head.length * 4 + at * 2, it * 0x7fff, true);
  return file.buffer;
}
