"""The source of every fart: a soft flap that air forces open and that slaps shut again.

Each slap is drawn separately. A steady oscillator would sound like a synthesizer, and a
smooth one with long resonances like a voice.
"""

from dataclasses import dataclass

import numpy as np

from whoopee.sounds.waves import RATE, Shape, Wave, band, clock, curve, fade, rms, wander

SLAP_SECONDS = 0.03
MODE_RATIOS = np.array([1.0, 2.3, 4.1, 6.7, 10.5, 16.0])
"""A slap's resonances, as multiples of the lowest. Flesh is not tuned, so neither are they."""
SPLUTTER_SECONDS = 0.12
"""As the pressure runs out, the flap slows down and stumbles for this long."""


@dataclass(frozen=True)
class Flap:
    """One unbroken push of air."""

    seconds: float
    pitch: Shape
    """Slaps a second."""
    force: Shape = (1.0, 1.0, 0.8, 0.5)
    body: float = 300
    """The lowest resonance, in hertz."""
    bright: float = 0.5
    """The strength of each resonance against the one below it."""
    ring: float = 1.2
    """The cycles that a resonance takes to fall to 1/e."""
    drift: float = 0.08
    """How far the pitch wanders."""
    jitter: float = 0.05
    """How uneven the gaps between slaps are."""
    wet: float = 0.1
    """The share of slaps that spit."""
    splutter: float = 0.5
    """How much the flap slows at the very end."""

    def blow(self, rng: np.random.Generator) -> Wave:
        """Make the sound, at an RMS of one."""
        time = clock(self.seconds)
        length = len(time)
        ending = np.clip(1 - time[::-1] / min(SPLUTTER_SECONDS, self.seconds / 3), 0, 1)
        push = wander(rng, length, 9) + 0.5 * wander(rng, length, 30)
        pitch = curve(self.pitch, length) * np.exp(self.drift * push - self.splutter * ending)
        force = curve(self.force, length) * np.exp(0.15 * push + 0.15 * wander(rng, length, 14))
        # The opening changes shape as it is pushed, which slides its resonances.
        body = self.body * np.exp(0.1 * wander(rng, length, 6) + 0.05 * push)
        ratios = MODE_RATIOS * np.exp(rng.normal(0, 0.08, len(MODE_RATIOS)))
        spray = band(rng.standard_normal(length + RATE // 10), 700, 7000, order=1)

        slap_time = clock(SLAP_SECONDS)
        wave = np.zeros(length + len(slap_time))
        position = 0.0
        while (at := int(np.ceil(position))) < length:
            since = slap_time + (at - position) / RATE
            span = slice(at, at + len(since))
            slap = self._slap(rng, since, body[at] * ratios)
            if rng.random() < self.wet:
                slap += spray[span] * rng.uniform(0.3, 1.2) * np.exp(-since / 0.003)
            wave[span] += force[at] * np.exp(rng.normal(0, 0.08 + self.jitter)) * slap
            unevenness = self.jitter + 0.2 * self.splutter * ending[at]
            position += RATE / pitch[at] * np.exp(rng.normal(0, unevenness))
        return fade(wave / rms(wave), 0.0005, 0.01)

    def _slap(self, rng: np.random.Generator, since: Wave, modes: Wave) -> Wave:
        hertz = modes * np.exp(rng.normal(0, 0.03, len(modes)))
        strength = self.bright ** np.arange(len(modes)) * np.exp(rng.normal(0, 0.15, len(modes)))
        cycles = np.outer(hertz, since)
        return np.asarray(strength @ (np.sin(2 * np.pi * cycles) * np.exp(-cycles / self.ring)))
