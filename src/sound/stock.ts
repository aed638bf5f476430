// The stock sounds, as notes for the ZzFX synthesiser.
import { ZZFX } from 'zzfx';
import type { Outcome, SimEvent } from '../rules/events.js';
import type { Sample } from './sounds.js';

/** In the order of ZzFX's numbers for them. */
const WAVES = ['sine', 'triangle', 'saw', 'tan', 'noise'] as const;

/** Times are in seconds and pitches in Hz. `slide` is in Hz a second, and `below` cuts off what is higher. */
type Note = {
  wave: (typeof WAVES)[number];
  pitch: number;
  at?: number;
  attack?: number;
  hold?: number;
  release: number;
  slide?: number;
  below?: number;
  level?: number;
};
/** `volume` is the sound's peak, from 0 to 1. */
type Recipe = { volume: number; notes: Note[] };

function tone(pitch: number, release: number, more?: Partial<Note>): Note {
  return { wave: 'triangle', pitch, release, ...more };
}

function noise(below: number, release: number, more?: Partial<Note>): Note {
  return { wave: 'noise', pitch: 900, release, below, ...more };
}

/** Notes `step` seconds apart, in semitones above middle C. The last one rings for `release` seconds. */
function tune(semitones: number[], step: number, release: number): Note[] {
  return semitones.map((semitone, index) =>
    tone(261.63 * 2 ** (semitone / 12), index === semitones.length - 1 ? release : 1.5 * step, {
      at: index * step,
    }),
  );
}

const bubble = (pitch: number, at: number): Note =>
  tone(pitch, 0.06, { wave: 'sine', slide: 7000, at, level: 0.5 });
const SHATTER = [
  noise(5000, 0.09),
  noise(2600, 0.2, { at: 0.05, level: 0.6 }),
  tone(190, 0.1, { slide: -700 }),
];
const RETURN: Recipe = { volume: 0.25, notes: [tone(260, 0.18, { wave: 'sine', attack: 0.1, slide: 2200 })] };

const RECIPES: Partial<Record<SimEvent['type'] | Outcome, Recipe>> = {
  impact: { volume: 0.6, notes: [tone(210, 0.11, { slide: -900 }), noise(1500, 0.04, { level: 0.6 })] },
  broke: {
    volume: 0.45,
    notes: [noise(6000, 0.04), tone(700, 0.12, { wave: 'saw', slide: -4000, below: 3000 })],
  },
  jumped: { volume: 0.28, notes: [tone(270, 0.1, { hold: 0.04, slide: 2400 })] },
  landed: { volume: 0.18, notes: [noise(700, 0.06), tone(130, 0.06, { slide: -600 })] },
  flung: { volume: 0.16, notes: [noise(1800, 0.16, { attack: 0.06 })] },
  shot: {
    volume: 0.2,
    notes: [tone(950, 0.1, { wave: 'saw', slide: -7000, below: 3500 }), noise(4000, 0.03, { level: 0.4 })],
  },
  hit: { volume: 0.2, notes: [noise(3000, 0.04), tone(420, 0.05, { slide: -3000 })] },
  hurt: { volume: 0.35, notes: [tone(260, 0.14, { wave: 'saw', hold: 0.03, slide: -800, below: 1800 })] },
  died: { volume: 0.4, notes: [tone(440, 0.26, { slide: -1400 }), noise(1400, 0.18, { level: 0.6 })] },
  fell: { volume: 0.3, notes: [tone(900, 0.3, { wave: 'sine', hold: 0.15, slide: -1500 })] },
  returned: RETURN,
  respawn: RETURN,
  pickup: { volume: 0.3, notes: tune([21, 28], 0.06, 0.2) },
  key: { volume: 0.32, notes: tune([19, 26, 31], 0.06, 0.3) },
  checkpoint: { volume: 0.32, notes: tune([7, 14, 19], 0.09, 0.35) },
  door: {
    volume: 0.4,
    notes: [noise(2500, 0.03), tone(90, 0.2, { wave: 'saw', at: 0.05, hold: 0.1, slide: 160, below: 700 })],
  },
  spring: {
    volume: 0.35,
    notes: [tone(150, 0.22, { hold: 0.05, slide: 2600 }), tone(158, 0.22, { slide: 2700 })],
  },
  hazard: {
    volume: 0.35,
    notes: [tone(150, 0.16, { wave: 'saw', below: 2500 }), tone(212, 0.16, { wave: 'saw', below: 2500 })],
  },
  breakable: { volume: 0.45, notes: SHATTER },
  target: { volume: 0.5, notes: [...SHATTER, ...tune([16, 23], 0.08, 0.25)] },
  water: {
    volume: 0.35,
    notes: [noise(2400, 0.32, { attack: 0.02 }), bubble(380, 0.04), bubble(560, 0.13), bubble(470, 0.22)],
  },
  switch: { volume: 0.3, notes: [tone(1100, 0.025), tone(740, 0.05, { at: 0.05 })] },
  exploded: {
    volume: 0.8,
    notes: [
      noise(500, 0.7, { hold: 0.05 }),
      noise(3000, 0.15, { level: 0.4 }),
      tone(110, 0.45, { wave: 'sine', slide: -170, level: 0.6 }),
    ],
  },
  won: { volume: 0.4, notes: tune([7, 12, 16, 14, 19, 24], 0.11, 0.7) },
  lost: { volume: 0.4, notes: tune([7, 3, 2, -5], 0.2, 0.7) },
};

function samplesOf({ wave, pitch, attack, hold, release, slide = 0, below = 0, level = 1 }: Note): number[] {
  const parameters = [level, 0, pitch, attack, hold, release, WAVES.indexOf(wave), 1, slide / 500];
  // ZzFX's last parameter is half the filter's frequency, and negative for a low-pass.
  parameters[20] = -below / 2;
  return ZZFX.buildSamples(...parameters);
}

function render({ volume, notes }: Recipe): Sample {
  const { sampleRate } = ZZFX;
  const parts = notes.map((note) => ({
    start: Math.round((note.at ?? 0) * sampleRate),
    samples: samplesOf(note),
  }));
  const length = Math.max(...parts.map(({ start, samples }) => start + samples.length));
  const buffer = new AudioBuffer({ length, sampleRate });
  const mix = buffer.getChannelData(0);
  for (const { start, samples } of parts) samples.forEach((sample, at) => (mix[start + at] += sample));
  const peak = mix.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return { buffer, volume: volume / peak };
}

/** A recipe gives way to its sound when that is first played. */
const stock = new Map<string, Recipe | Sample>(Object.entries(RECIPES));

export const STOCK_NAMES = [...stock.keys()];

export function stockSample(name: string): Sample | undefined {
  const known = stock.get(name);
  if (!known || 'buffer' in known) return known;
  const sample = render(known);
  stock.set(name, sample);
  return sample;
}

/** All the games on a page play through it. */
export const pageContext = ZZFX.audioContext;
