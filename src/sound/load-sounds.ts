import { fetchFile, shortUrl } from '../dom/fetch-file.js';
import { FlingboxError, messageOf } from '../error.js';
import { checkOptions, suggestion } from '../options.js';
import type { SimEvent } from '../rules/events.js';
import { checkNumber, checkText } from '../rules/public/arguments.js';
import { type Act, ACTS } from '../scene/body.js';
import type { Sample, Samples, Sounds, SoundSource } from './sounds.js';

/** Hz. A context plays buffers of any rate. */
const SAMPLE_RATE = 48_000;

/** A new type of event has to be added here, or the next line does not compile. */
const EVENT_TYPES = [
  'impact',
  'collided',
  'entered',
  'left',
  'spawned',
  'removed',
  'broke',
  'shot',
  'hit',
  'hurt',
  'died',
  'jumped',
  'landed',
  'returned',
  'respawn',
  'grabbed',
  'flung',
  'fell',
  'exited',
  'exploded',
  'blasted',
  'ended',
] as const;
const NAMES: Exclude<SimEvent['type'], Act | 'custom'> extends (typeof EVENT_TYPES)[number]
  ? string[]
  : never = [...EVENT_TYPES, ...ACTS, 'won', 'lost'];

async function sampleOf(source: SoundSource, name: string): Promise<Sample | false> {
  if (source === false) return false;
  const what = `sounds.${name}`;
  const given = typeof source === 'string' ? { file: source } : source;
  if (given?.constructor !== Object)
    throw new FlingboxError(`${what} must be a URL, { file, volume } or false`);
  checkOptions(what, given, ['file', 'volume']);
  const file = checkText(given.file, `${what}.file`);
  const volume = checkNumber(given.volume ?? 1, `${what}.volume`, 0, 1);
  const bytes = await fetchFile(file).catch((error: unknown) => {
    throw new FlingboxError(`${what}: ${messageOf(error)}`);
  });
  // Unlike a real context, an offline one needs no gesture.
  const buffer = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes).catch(() => {
    throw new FlingboxError(
      `${what}: ${shortUrl(file)}: this browser cannot read it as a sound. Try a WAV or an MP3`,
    );
  });
  return { buffer, volume };
}

/** Only a game with rules can have events of other names than Flingbox's. */
export async function loadSounds(sounds: Sounds, hasRules: boolean): Promise<Samples> {
  if (typeof sounds !== 'object' || Array.isArray(sounds))
    throw new FlingboxError(`sounds must be false, or an object such as { jumped: 'jump.wav' }`);
  const stray = hasRules ? undefined : Object.keys(sounds).find((name) => !NAMES.includes(name));
  if (stray !== undefined)
    throw new FlingboxError(
      `sounds: no event is called ${JSON.stringify(stray)}. ${suggestion(stray, NAMES)}`,
    );
  const loading = Object.entries(sounds).map(
    async ([name, source]) => [name, await sampleOf(source, name)] as const,
  );
  const samples = new Map(await Promise.all(loading));
  const ending = samples.get('ended');
  return ending === undefined ? samples : new Map([['won', ending], ['lost', ending], ...samples]);
}
