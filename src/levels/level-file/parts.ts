// Each part of an LDtk project has its own edits. The first part's stand at the top of the tuning, the others' in `parts`.
import { withoutUndefined } from '../../encoding/plain-data.js';
import type { SceneMap } from '../../scene/map.js';
import type { Edits, Tuning } from './tuning.js';
import { isEmpty, isRecord, joinPatches, type Patch, withoutEmpty } from './patch.js';

type Shared = Pick<Tuning, 'choices' | 'settings'>;

/** The settings that describe a place, which a map gives. The rest are the game's feel, which is only guessed. */
export function splitSettings({ bounds, edges, data, ...others }: Patch = {}): { place: Patch; feel: Patch } {
  const { rooms, ...camera } = isRecord(others.camera) ? others.camera : ({} as Patch);
  if (rooms === undefined) return { place: withoutUndefined({ bounds, edges, data }), feel: others };
  return {
    place: withoutUndefined({ bounds, edges, data, camera: { rooms } }),
    feel: withoutUndefined({ ...others, camera: isEmpty(camera) ? undefined : camera }),
  };
}

function split(tuning: Tuning): { shared: Shared; edits: Edits } {
  const { start, ...choices } = tuning.choices ?? {};
  const { place, feel } = splitSettings(tuning.settings);
  const own = { ...tuning, choices: undefined, declined: undefined, parts: undefined };
  return { shared: { choices, settings: feel }, edits: withoutEmpty({ ...own, start, settings: place }) };
}

function join(
  { choices, settings: feel = {} }: Shared,
  { start, settings: own = {}, ...edits }: Edits,
): Tuning {
  return { ...edits, choices: { ...choices, ...(start && { start }) }, settings: joinPatches(feel, own) };
}

/** A project that is down to one level lists no parts, but that level or its world may still be the chosen one. */
function nameOfOpen({ parts, levels }: SceneMap, chosen = ''): string | undefined {
  const isOnlyLevel = levels && (chosen.endsWith(`/${levels[0].name}`) || !/[/,]/.test(chosen));
  return parts?.open ?? (isOnlyLevel ? chosen : undefined);
}

function isFirstOpen(map: SceneMap | undefined): boolean {
  return !map?.parts || map.parts.open === map.parts.names[0];
}

/** The entry of `tuning.parts` that holds the open part's edits, if one does. */
export function entryOfOpen(map: SceneMap | undefined, tuning: Tuning): string | undefined {
  const name = map && nameOfOpen(map, tuning.choices?.part);
  return Object.keys(tuning.parts ?? {}).find((one) => one === name);
}

/** What all parts share, with the edits of the open one alone. */
export function tuningOfPart(map: SceneMap | undefined, whole: Tuning): Tuning {
  const { shared, edits } = split(whole);
  const entry = entryOfOpen(map, whole);
  if (entry !== undefined) return join(shared, whole.parts?.[entry] ?? {});
  return join(shared, isFirstOpen(map) ? edits : {});
}

/** The reverse: `whole`, with what is shared and the open part's edits taken from `ofPart`. */
export function withPart(map: SceneMap | undefined, whole: Tuning, ofPart: Tuning): Tuning {
  const { shared, edits } = split(ofPart);
  const first = split(whole).edits;
  const entry = entryOfOpen(map, whole);
  // A part that has become the first leaves the former first one's edits where they are.
  const isAtTop = isFirstOpen(map) && (entry === undefined || isEmpty(first));
  const name = entry ?? map?.parts?.open;
  const parts = Object.entries({
    ...whole.parts,
    ...(name !== undefined && { [name]: isAtTop ? {} : edits }),
  });
  return {
    ...join(shared, isAtTop ? edits : first),
    declined: whole.declined,
    parts: withoutEmpty(Object.fromEntries(parts.sort(([a], [b]) => (a < b ? -1 : 1)))),
  };
}

/** The parts that have edits, but that the project no longer has. */
export function lostParts(map: SceneMap | undefined, whole: Tuning): string[] {
  const entry = entryOfOpen(map, whole);
  return Object.keys(whole.parts ?? {}).filter((name) => name !== entry && !map?.parts?.names.includes(name));
}

/** Version 1 had one set of edits, for whichever part was chosen. */
export function withEditsInChosenPart(tuning: Tuning): Tuning {
  const part = tuning.choices?.part;
  if (part === undefined) return tuning;
  const { shared, edits } = split(tuning);
  return { ...shared, parts: withoutEmpty({ [part]: edits }) };
}
