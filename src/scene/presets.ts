import { withoutUndefined } from '../encoding/plain-data.js';
import type { OwnSettings } from './settings.js';

/** What a preset decides. Size, health and extra moves are left alone. */
const FEEL = [
  'speed',
  'jumpHeight',
  'acceleration',
  'airControl',
  'coyoteTime',
  'jumpBuffer',
  'maxFall',
  'cornerCorrection',
] as const;
const LENGTHS: readonly string[] = ['speed', 'jumpHeight', 'acceleration', 'maxFall', 'cornerCorrection'];

type Feel = Pick<OwnSettings, (typeof FEEL)[number]>;

/** Ways for a player to feel, at the standard scale. */
export const PRESETS = {
  plain: { speed: 240, jumpHeight: 210 },
  tight: {
    speed: 340,
    jumpHeight: 210,
    acceleration: 5400,
    airControl: 0.85,
    coyoteTime: 0.1,
    jumpBuffer: 0.12,
    maxFall: 1000,
    cornerCorrection: 10,
  },
  floaty: {
    speed: 260,
    jumpHeight: 290,
    acceleration: 1100,
    airControl: 1,
    coyoteTime: 0.2,
    jumpBuffer: 0.15,
    maxFall: 280,
    cornerCorrection: 10,
  },
  heavy: {
    speed: 280,
    jumpHeight: 150,
    acceleration: 800,
    airControl: 0.3,
    coyoteTime: 0.05,
    jumpBuffer: 0.08,
    maxFall: 2000,
    cornerCorrection: 0,
  },
} satisfies Record<string, Feel>;
export type Preset = keyof typeof PRESETS;

/** `unit` is the scene's scale, as `unitOf` gives it. */
export function withPreset<Settings extends OwnSettings>(
  settings: Settings,
  preset: Preset,
  unit: number,
): Settings {
  const feel: Feel = PRESETS[preset];
  const scaled = FEEL.map((name) => [name, feel[name] && feel[name] * (LENGTHS.includes(name) ? unit : 1)]);
  return withoutUndefined({ ...settings, ...Object.fromEntries(scaled) } as Settings) as Settings;
}

export function presetOf(settings: OwnSettings, unit: number): Preset | undefined {
  return (Object.keys(PRESETS) as Preset[]).find((preset) => {
    const wanted = withPreset(settings, preset, unit);
    return FEEL.every((name) => wanted[name] === settings[name]);
  });
}
