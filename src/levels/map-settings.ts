// Settings that a map's properties give. The properties stay in `data` too.
import type * as z from 'zod/mini';
import type { Json } from '../encoding/plain-data.js';
import { FlingboxError, reasonOf } from '../error.js';
import { nearest } from '../options.js';
import type { SceneCharacter } from '../scene/body.js';
import { sceneSchema, type StockRule } from '../scene/scene.js';
import { parseWith } from '../scene/schema-errors.js';
import { ENEMY_ONLY, type OwnSettings, ownSettingsSchema, settingsSchema } from '../scene/settings.js';
import { isRecord } from './level-file/patch.js';
import { truthOf } from './properties.js';

type Kind = SceneCharacter['kind'];
type Data = Record<string, Json> | undefined;
/** `key` is the whole name in lower case with only its letters, so `player.airJumps` and LDtk's `Player_air_jumps` are one. */
type Property = { name: string; key: string; value: Json };

/** Games use these words for values of their own, in other units, so they count only after `player`, `enemy` or `settings`. */
const NEED_PREFIX = [
  'radius',
  'height',
  'hp',
  'speed',
  'jumpSpeed',
  'jumpGravity',
  'jumpHeight',
  'rangeX',
  'rangeY',
  'damage',
  'asleep',
];
const DASH_FIELDS = ['distance', 'time', 'cooldown'];

const keyOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .replace('behavior', 'behaviour');

/** A property of the type string may hold a number, a switch or JSON. */
function valueOf(value: Json): Json {
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(value) as Json;
  } catch {
    return truthOf(value) ?? value.trim().toLowerCase();
  }
}

/** The members of a class or of JSON come with its name before theirs. An empty field of LDtk says nothing. */
function propertiesIn(data: Data, prefix = ''): Property[] {
  return Object.entries(data ?? {}).flatMap(([own, given]) => {
    const [name, value] = [prefix + own, valueOf(given)];
    if (isRecord(value) && Object.keys(value).length) return propertiesIn(value, `${name}.`);
    return value === null || value === '' ? [] : [{ name, key: keyOf(name), value }];
  });
}

function checked<T>(
  schema: z.ZodMiniType<T>,
  value: unknown,
  { name }: Property,
  warnings: Set<string>,
): T | undefined {
  try {
    return parseWith(schema, value);
  } catch (error) {
    if (!(error instanceof FlingboxError)) throw error;
    warnings.add(`The property "${name.slice(0, 200)}" is not used as a setting: ${reasonOf(error)}.`);
    return undefined;
  }
}

/** `bare` are the settings that count with no prefix too. */
function settingsIn(
  data: Data,
  names: string[],
  prefixes: string[],
  bare: string[],
  warnings: Set<string>,
): OwnSettings {
  const paths = [...names, ...DASH_FIELDS.map((field) => `dash.${field}`)];
  const known = new Map(
    paths.flatMap((path) =>
      [...prefixes, ...(bare.includes(path.split('.')[0]) ? [''] : [])].map((prefix) => [
        keyOf(prefix + path),
        path,
      ]),
    ),
  );
  let settings: OwnSettings = {};
  for (const property of propertiesIn(data)) {
    const [name, field] = known.get(property.key)?.split('.') ?? [];
    const { value } = property;
    const prefix = prefixes.find((one) => property.name.toLowerCase().startsWith(`${one}.`));
    const meant = !name && prefix && nearest(property.name.slice(prefix.length + 1), paths);
    if (meant)
      warnings.add(
        `The property "${property.name.slice(0, 200)}" is no setting. Did you mean "${prefix}.${meant}"?`,
      );
    if (!name || (name === 'dash' && value === false)) continue;
    const dash = field ? { ...settings.dash, [field]: value } : value === true ? { ...settings.dash } : value;
    settings =
      checked(
        ownSettingsSchema,
        { ...settings, [name]: name === 'dash' ? dash : value },
        property,
        warnings,
      ) ?? settings;
  }
  return settings;
}

const ALL = Object.keys(ownSettingsSchema.shape);
const isBare = (name: string): boolean => !NEED_PREFIX.includes(name);

/** For the object that a player or an enemy is made from. */
export function ownSettingsOf(data: Data, kind: Kind, warnings: Set<string>): { settings?: OwnSettings } {
  const names = ALL.filter((name) => kind === 'enemy' || !ENEMY_ONLY.includes(name));
  const settings = data ? settingsIn(data, names, [kind, 'settings'], names.filter(isBare), warnings) : {};
  return Object.keys(settings).length ? { settings } : {};
}

/** For the map's own properties. With no prefix a move is the player's, unless only enemies have it. */
export function sceneSettingsOf(
  data: Data,
  warnings: Set<string>,
): Record<Kind, OwnSettings> & { without?: StockRule[] } {
  const of = (kind: Kind): OwnSettings => {
    const names = Object.keys(settingsSchema.shape[kind].def.innerType.shape);
    const bare = names.filter((name) => isBare(name) && ENEMY_ONLY.includes(name) === (kind === 'enemy'));
    return settingsIn(data, names, [kind], bare, warnings);
  };
  const listed = propertiesIn(data).find(({ key }) => key === 'without');
  const words =
    listed &&
    [listed.value]
      .flat()
      .flatMap((item) => (typeof item === 'string' ? item.toLowerCase().split(/[\s,]+/) : item));
  const without =
    listed &&
    checked(
      sceneSchema.shape.without,
      words?.filter((word) => word !== ''),
      listed,
      warnings,
    );
  return { player: of('player'), enemy: of('enemy'), without };
}
