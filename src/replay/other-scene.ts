// Playing a recording in a scene that has been edited since, where the same body may have another id.
import { distance } from '../math/point.js';
import type { SceneBody } from '../scene/body.js';
import { FIRST_OBJECT_ID, objectIdOf, objectWithId } from '../scene/map-objects.js';
import { playersOf } from '../scene/parts.js';
import { nextIdIn, type Scene } from '../scene/scene.js';
import type { Input, PlayerInput } from '../rules/input.js';

/** No body has it, so an input that names it acts on nothing. */
const GONE = -1;
/** Pairs. Past this, like bodies are matched in their order, and not by distance. */
const MOST_COMPARED = 1_000_000;

const shapeKeyOf = (body: SceneBody): string =>
  JSON.stringify(body.kind === 'prop' && [body.type, body.shape]);

/** What two bodies of one kind must share to be the same, from the surest sign down. */
const SIGNS: ((body: SceneBody) => string | undefined)[] = [
  (body) => JSON.stringify([body.name, body.x, body.y]) + shapeKeyOf(body),
  ({ name }) => name || undefined,
  (body) => JSON.stringify([body.x, body.y]),
  (body) => body.id + shapeKeyOf(body),
  shapeKeyOf,
];

function groupBy(bodies: Iterable<SceneBody>, sign: (typeof SIGNS)[number]): Map<string, SceneBody[]> {
  const groups = new Map<string, SceneBody[]>();
  for (const body of bodies) {
    const key = sign(body);
    if (key === undefined) continue;
    const group = groups.get(body.kind + key) ?? [];
    groups.set(body.kind + key, group);
    group.push(body);
  }
  return groups;
}

function nearestTo(body: SceneBody, others: SceneBody[]): number {
  return others.reduce(
    (best, other, at) => (distance(other, body) < distance(others[best], body) ? at : best),
    0,
  );
}

/** The new body for each recorded id that has one. */
function matchBodies(recorded: Scene, scene: Scene): Map<number, SceneBody> {
  const matches = new Map<number, SceneBody>();
  const free = new Set(scene.bodies);
  for (const sign of SIGNS) {
    const candidates = groupBy(free, sign);
    for (const [key, bodies] of groupBy(
      recorded.bodies.filter(({ id }) => !matches.has(id)),
      sign,
    )) {
      const others = candidates.get(key) ?? [];
      const isFew = bodies.length * others.length <= MOST_COMPARED;
      for (const body of bodies) {
        const match = others.splice(isFew ? nearestTo(body, others) : 0, 1).at(0);
        if (match && free.delete(match)) matches.set(body.id, match);
      }
    }
  }
  return matches;
}

/** The id in `scene` of the map's object that has the same key, or with no key the same place. */
function matchObject(recorded: Scene, scene: Scene, id: number): number {
  const old = objectWithId(recorded.map, id)?.object;
  for (const [at, layer] of scene.map?.layers.entries() ?? []) {
    if (!old || layer.type !== 'objects') continue;
    const index = layer.objects.findIndex((one) => (old.key ? one.key === old.key : !distance(one, old)));
    if (index >= 0) return objectIdOf(at, index);
  }
  return GONE;
}

/** Slots go by id, so the players trade ids until each has the slot that it was recorded in. */
function withRecordedSlots(recorded: Scene, scene: Scene): Scene {
  const players = playersOf(scene);
  if (players.length < 2) return scene;
  const matches = matchBodies({ ...recorded, bodies: playersOf(recorded) }, scene);
  const bySlot = new Set([...playersOf(recorded).flatMap(({ id }) => matches.get(id) ?? []), ...players]);
  const traded = new Map([...bySlot].map(({ id }, slot) => [id, players[slot].id]));
  const idOf = (id: number): number => traded.get(id) ?? id;
  return {
    ...scene,
    bodies: scene.bodies.map((body) => ({ ...body, id: idOf(body.id) })),
    joints: scene.joints.map((joint) => ({ ...joint, a: joint.a && idOf(joint.a), b: idOf(joint.b) })),
    follow: scene.follow.map(idOf),
  };
}

type Fitted = {
  /** With its bodies in the recorded order, on which the last bits of a result depend. */
  scene: Scene;
  inputOf(recorded: Input): Input;
  /** The recorded id of a body of the new scene. */
  aliasOf: (id: number) => number;
};

export function fitTo(recorded: Scene, edited: Scene): Fitted {
  const scene = withRecordedSlots(recorded, edited);
  const matches = matchBodies(recorded, scene);
  const newIds = new Map([...matches].map(([id, body]) => [id, body.id]));
  for (const { id, type, a, b } of recorded.joints) {
    const twin = scene.joints.find(
      (one) => one.type === type && one.b === newIds.get(b) && one.a === (a && newIds.get(a)),
    );
    if (twin) newIds.set(id, twin.id);
  }
  const oldIds = new Map([...newIds].map(([id, newId]) => [newId, id]));
  // What is made during the run is numbered from each scene's first free id.
  const [firstOld, firstNew] = [nextIdIn(recorded), nextIdIn(scene)];
  const idOf = (id: number): number => {
    if (id >= FIRST_OBJECT_ID) return matchObject(recorded, scene, id);
    return id >= firstOld ? id - firstOld + firstNew : (newIds.get(id) ?? GONE);
  };
  const withEntity = <T extends { entity?: number }>(item: T): T =>
    item.entity === undefined ? item : { ...item, entity: idOf(item.entity) };
  const playerOf = ({ grabs, launch, ...rest }: PlayerInput): PlayerInput => ({
    ...rest,
    grabs: grabs?.map(withEntity),
    launch: launch?.map(withEntity),
  });
  const inOrder = recorded.bodies.flatMap(({ id }) => matches.get(id) ?? []).reverse();
  return {
    scene: {
      ...scene,
      bodies: scene.bodies.map((body) => (oldIds.has(body.id) ? (inOrder.pop() ?? body) : body)),
    },
    inputOf: ({ players, place, configure, remove, materials, ...rest }) => ({
      ...playerOf(rest),
      players: players?.map((player) => player && playerOf(player)),
      place: place?.map(withEntity),
      remove: remove?.map(idOf),
      configure: configure?.map(withEntity),
      materials: materials?.map((one) => ({ ...one, id: idOf(one.id) })).filter(({ id }) => id !== GONE),
    }),
    aliasOf: (id) => (id >= firstNew ? id - firstNew + firstOld : (oldIds.get(id) ?? -id)),
  };
}
