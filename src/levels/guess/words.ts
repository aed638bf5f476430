// What the words in a map's names mean.
import { FILLERS, NEGATIONS, QUALIFIERS, type Sense, STEMS, VOCABULARY } from './vocabulary.js';

export type { Sense };

const SENSES = new Map(
  Object.entries(VOCABULARY).flatMap(([sense, words]) =>
    words.split(/\s+/).map((word) => [word, sense as Sense]),
  ),
);

function senseOfWord(word: string): Sense | undefined {
  return SENSES.get(word) ?? STEMS.find(([stem]) => stem.test(word))?.[1];
}

function known(word: string): string | undefined {
  const forms = [word, word.replace(/ies$/, 'y'), word.replace(/s$/, ''), word.replace(/es$/, '')];
  return forms.find((form) => SENSES.has(form) || FILLERS.has(form) || NEGATIONS.includes(form));
}

/** "playerstart" is two words. */
function parted(word: string): string[] {
  const whole = known(word);
  if (whole) return [whole];
  for (let at = 2; at < word.length - 2; at++) {
    const parts = [word.slice(0, at), word.slice(at)].flatMap(
      (part) => known(part) ?? (senseOfWord(part) ? part : []),
    );
    if (parts.length === 2) return parts;
  }
  return [word];
}

function writtenWordsOf(name: string): string[] {
  const spaced = name.replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, '$1$3 $2$4');
  return (
    spaced
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .normalize('NFC')
      .toLowerCase()
      // Tiled's own name for a new layer, in Portuguese.
      .replace('camada de blocos', '')
      .match(/\p{L}+/gu) ?? []
  );
}

function wordsOf(name: string): string[] {
  const written = writtenWordsOf(name);
  const words: string[] = [];
  for (let at = 0; at < written.length; at++) {
    // "one way" is one word.
    const joined = at + 1 < written.length && known(written[at] + written[at + 1]);
    words.push(...(joined ? [joined] : parted(written[at])));
    if (joined) at++;
  }
  return words.filter((word) => !/^[a-z]$/.test(word) && !FILLERS.has(word));
}

/** A "light wall" and "shop collisions" are in the way, though a light and a shop are not. */
function withoutQualifiers(words: string[]): string[] {
  const isSolid = words.at(-1) === 'wall' || words.some((word) => senseOfWord(word) === 'collision');
  return isSolid ? words.filter((word) => !QUALIFIERS.includes(word)) : words;
}

export type Meaning = {
  /** What the thing is: an "enemy door" is a door, and a "wall shadow" is a backdrop. */
  sense?: Sense;
  senses: Sense[];
  /** Whether every word of the name is known. */
  exact: boolean;
  /** Whether its last word is, which is the one that names the thing. */
  endsKnown: boolean;
};

/** Wherever one of these stands in a name, it decides. */
const OVERRIDING: Sense[] = ['other', 'back', 'moving', 'oneWay', 'checkpoint'];
/** These say only what a thing is made of, or where it is, so any other word beats them: a "lava floor" is lava. */
const YIELDING: Sense[] = ['collision', 'wall', 'ground', 'platform', 'front', 'start'];

/** A "gold block" and a "start wall" are walls, where a "lava block" is lava. */
const BEFORE_WALL: Sense[] = ['collision', 'wall', 'start', 'player', 'pickup', 'water', 'goal'];
/** With one of these, "collision" still means the level's own. */
const BESIDE_COLLISION: Sense[] = ['collision', 'wall', 'ground', 'bulk', 'player', 'front', 'water'];

function senseAmong(senses: Sense[]): Sense | undefined {
  const last = senses.at(-1);
  const has = (sense: Sense): boolean => senses.includes(sense);
  const hasOnly = (allowed: Sense[]): boolean => senses.every((sense) => allowed.includes(sense));
  if (has('front') && has('player')) return 'front';
  // What stops only enemies is nothing to the player.
  if (has('enemy') && (last === 'wall' || last === 'collision')) return 'other';
  if (has('collision') && hasOnly([...BESIDE_COLLISION, 'back'])) return 'collision';
  if (last === 'wall' && hasOnly(BEFORE_WALL)) return last;
  // An "orange slime" is an enemy, and so is a "slime orange".
  if (has('enemy') && hasOnly(['enemy', 'pickup']) && senses[0] === 'enemy') return 'enemy';
  return (
    OVERRIDING.find(has) ??
    senses.findLast((sense) => !YIELDING.includes(sense)) ??
    senses.findLast((sense) => sense !== 'front' && sense !== 'start') ??
    last
  );
}

const meanings = new Map<string, Meaning>();
const MAX_REMEMBERED = 10_000;

export function meaningOf(name = ''): Meaning {
  let meaning = meanings.get(name);
  if (meaning) return meaning;
  const words = withoutQualifiers(wordsOf(name.slice(0, 200)));
  const senses = words.flatMap((word) => senseOfWord(word) ?? []);
  const isDenied = senses.length > 0 && words.some((word) => NEGATIONS.includes(word));
  // What is "not walkable" is in the way, and what is "not solid" is scenery.
  const opposite = senses.includes('road') ? 'collision' : 'back';
  meaning = isDenied
    ? { sense: opposite, senses: [opposite], exact: opposite === 'collision', endsKnown: true }
    : {
        sense: senseAmong(senses),
        senses,
        exact: senses.length === words.length,
        endsKnown: !!senseOfWord(words.at(-1) ?? ''),
      };
  if (meanings.size === MAX_REMEMBERED) meanings.clear();
  meanings.set(name, meaning);
  return meaning;
}

/** From the layer itself out to its outermost group, leaving out the names that say nothing. */
export function layerSenses({ name, class: className }: { name: string; class?: string }): Sense[] {
  return [className, ...name.split('/').reverse()].flatMap((part) => {
    const { sense, endsKnown } = meaningOf(part);
    // An "enemy stopper" layer holds no enemies.
    return sense === 'enemy' && !endsKnown ? 'other' : (sense ?? []);
  });
}

type Named = { name?: string; class?: string; data?: Record<string, unknown> };

/** Some games keep a thing's class in a property. */
export function classNameOf({ class: className, data = {} }: Named): string | undefined {
  const kind = Object.keys(data).find((key) => /^(type|kind|class|entity|tipo|typ)$/i.test(key));
  return className ?? (kind && typeof data[kind] === 'string' ? data[kind] : undefined);
}

/** A class beats a name, unless it says only that something spawns. */
export function senseOf(thing: Named): Sense | undefined {
  const [byClass, byName] = [meaningOf(classNameOf(thing)).sense, meaningOf(thing.name).sense];
  return byClass === 'start' ? (byName ?? byClass) : (byClass ?? byName);
}

/** Whether a class or a name is this very word, as "enemy_2" is. With `amongOthers`, "Big enemy" is too. */
export function isCalled(thing: Named, word: string, amongOthers = false): boolean {
  return [thing.class, thing.name].some((name = '') => {
    if (!name.toLowerCase().includes(word)) return false;
    const written = writtenWordsOf(name);
    return written.includes(word) && (amongOthers || written.length === 1);
  });
}
