// Acts that cannot do what their author meant: misspelt data, a door with no key, a goal that nothing can touch.
import { DataError } from '../error.js';
import { shapeBounds } from '../geometry/shape.js';
import { intersects } from '../math/rect.js';
import { nearest } from '../options.js';
import { ACT_FIELDS, checkActData, dataNameOf, normalWord, wordOf } from './act-data.js';
import type { SceneBody, SceneProp } from './body.js';
import { isFixed, isKeyDriven } from './parts.js';
import type { Scene } from './scene.js';
import { openEdgesOf } from './view.js';
import { wordsOf } from './words.js';

const quoted = (text: string): string => JSON.stringify(text.slice(0, 50));

/** By its place, since the id of a body that a map gave shows in no map editor. */
export function titleOfAct({ acts, name, x, y }: SceneProp): string {
  return `The ${acts}${name && ` ${quoted(name)}`} at ${Math.round(x)}, ${Math.round(y)}`;
}

function hint(word: string, names: readonly string[]): string {
  const meant = nearest(word, names);
  return meant ? ` Did you mean ${quoted(meant)}?` : '';
}

export function propsActingAs({ bodies }: Scene, act: SceneProp['acts']): SceneProp[] {
  return bodies.filter((body) => body.kind === 'prop').filter(({ acts }) => acts === act);
}

/** Each stays silent if the field that it resembles is set too: it is then the game's own. */
function slipsIn({ acts, data = {} }: SceneProp): string[] {
  const fields = acts ? ACT_FIELDS[acts] : [];
  const unset = fields.filter((field) => !(dataNameOf({ data }, field) in data));
  const misspelt = Object.keys(unset.length ? data : {}).flatMap((name) =>
    nearest(name, unset) ? `does not read ${quoted(name)}.${hint(name, unset)}` : [],
  );
  // Only the exact spelling is refused for its type, so that scenes with such data of their own still open.
  const unusable = fields.flatMap((field) => {
    const name = dataNameOf({ data }, field);
    if (name === field || typeof data[name] === 'object') return [];
    try {
      checkActData({ acts, data: { [field]: data[name] } }, []);
      return [];
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      return `cannot use ${JSON.stringify(data[name]).slice(0, 40)} as its ${quoted(name)}.`;
    }
  });
  return [...misspelt, ...unusable];
}

/** A layer of 1,000 like coins gets one warning. */
function dataWarnings({ bodies }: Scene): string[] {
  const seen = new Set<string>();
  const warnings = new Map<string, string>();
  for (const body of bodies) {
    if (body.kind !== 'prop' || !body.acts || !body.data) continue;
    const sort = body.acts + JSON.stringify(body.data);
    if (seen.has(sort)) continue;
    seen.add(sort);
    for (const slip of slipsIn(body))
      if (!warnings.has(body.acts + slip)) warnings.set(body.acts + slip, `${titleOfAct(body)} ${slip}`);
  }
  return [...warnings.values()];
}

/** One for each missing key, since a door may be made of several bodies. */
function doorWarnings(scene: Scene, most: number): string[] {
  const keys = new Set(
    [...propsActingAs(scene, 'key'), ...propsActingAs(scene, 'switch')].map((key) => wordOf(key, 'key')),
  );
  const locked = new Map<string, SceneProp>();
  for (const door of propsActingAs(scene, 'door')) {
    const word = wordOf(door, 'key');
    if (!keys.has(word) && !locked.has(word) && locked.size < most) locked.set(word, door);
  }
  return [...locked].map(([word, door]) => {
    const cause = word
      ? `no key is called ${quoted(word)}.${hint(word, [...keys].slice(0, 1000))}`
      : keys.size
        ? 'it names no key, and every key has a name.'
        : 'the scene has no key.';
    return `${titleOfAct(door)} cannot be opened: ${cause}`;
  });
}

function switchWarnings(scene: Scene, most: number): string[] {
  const doors = new Set(propsActingAs(scene, 'door').map((door) => wordOf(door, 'key')));
  // With no door at all, a switch is there for a game's own rule.
  const idle = propsActingAs(scene, 'switch').filter((one) => doors.size && !doors.has(wordOf(one, 'key')));
  return idle.slice(0, most).map((one) => {
    const word = wordOf(one, 'key');
    const cause = word
      ? `no door has the key ${quoted(word)}.${hint(word, [...doors].slice(0, 1000))}`
      : 'it names no key, and every door names one.';
    return `${titleOfAct(one)} opens nothing: ${cause}`;
  });
}

/** The bodies that could win at a goal. Undefined if that is not known before the run. */
export function seekersOf(scene: Scene, goal: SceneProp): SceneBody[] | undefined {
  const by = wordOf(goal, 'by') || 'player';
  const hasPlayer = scene.bodies.some(({ kind }) => kind === 'player');
  // With no player, what the keys drive counts as one.
  if (by === 'player' && !hasPlayer && scene.joints.some(isKeyDriven)) return undefined;
  if ((by === 'bullet' && hasPlayer) || (by === 'enemy' && scene.spawners.length)) return undefined;
  const isMeant = (body: SceneBody): boolean =>
    wordOf(goal, 'by') ? wordsOf(body).some((word) => normalWord(word) === by) : body.kind === 'player';
  return scene.bodies.filter((body) => body !== goal && !(isFixed(body) && isFixed(goal)) && isMeant(body));
}

/** A character can leave by an open edge, and may touch what lies just beyond it. */
function isOutside(scene: Scene, goal: SceneProp): boolean {
  const area = shapeBounds(goal.shape, goal);
  if (!isFixed(goal) || intersects(area, scene.bounds)) return false;
  const open = openEdgesOf(scene);
  const { x, y, width, height } = scene.bounds;
  const beyond = [
    area.x + area.width < x && open.left,
    area.x > x + width && open.right,
    area.y + area.height < y && open.top,
    area.y > y + height && open.bottom,
  ];
  return !beyond.includes(true);
}

function goalWarnings(scene: Scene, most: number): string[] {
  return propsActingAs(scene, 'goal')
    .slice(0, most)
    .flatMap((goal) => {
      const warning = `${titleOfAct(goal)} cannot be reached: `;
      if (isOutside(scene, goal)) return `${warning}it is outside the map.`;
      if (seekersOf(scene, goal)?.length !== 0) return [];
      const by = wordOf(goal, 'by');
      if (!by) return `${warning}the scene has no player. Add one, or name a body in its "by".`;
      const words = new Set(scene.bodies.flatMap((body) => (isFixed(body) ? [] : wordsOf(body))));
      return `${warning}nothing that moves is called ${quoted(by)}.${hint(by, [...words].slice(0, 1000))}`;
    });
}

/** `most` bounds the doors and goals that are looked at. */
export function actWarningsOf(scene: Scene, most: number): string[] {
  return [
    ...goalWarnings(scene, most),
    ...doorWarnings(scene, most),
    ...switchWarnings(scene, most),
    ...dataWarnings(scene),
  ];
}
