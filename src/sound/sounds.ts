// What a game's own sounds are.

/** A URL, perhaps with a `volume` from 0 to 1. `false` is silence. */
export type SoundSource = string | { file: string; volume?: number } | false;

/** By an event's type, or a custom event's name. `won` and `lost` tell the two endings apart. */
export type Sounds = Readonly<Record<string, SoundSource>>;

/** A sound that is ready to play. */
export type Sample = { buffer: AudioBuffer; volume: number };

/** A game's own sounds, by name. */
export type Samples = ReadonlyMap<string, Sample | false>;
