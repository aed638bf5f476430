// Props that were drawn while playing. They belong to the run, and not to the scene.
import type { SceneProp } from '../scene/body.js';
import { nextIdIn, type Scene } from '../scene/scene.js';
import { motionAt, type Snapshot } from '../rules/snapshot.js';

/** Where they are at that moment, at rest. `drawn` has their ids, since a game's rules add props too. */
export function temporaryProps(snapshot: Snapshot, drawn: ReadonlyMap<number, unknown>): SceneProp[] {
  return snapshot.cast.flatMap((origin, index) => {
    if (origin.kind !== 'prop' || !drawn.has(origin.id)) return [];
    const { x, y, angle } = motionAt(snapshot, index);
    return [{ ...origin, x, y, angle, vx: 0, vy: 0, spin: 0 }];
  });
}

/** The scene with these props in it, and the ids that they have there. */
export function withProps(scene: Scene, props: SceneProp[]): [Scene, number[]] {
  const firstId = nextIdIn(scene);
  const added = props.map((prop, at) => ({ ...prop, id: firstId + at }));
  return [{ ...scene, bodies: [...scene.bodies, ...added] }, added.map(({ id }) => id)];
}

/** Those of the props that the scene has not taken in, as "Keep this moment" does. */
export function missingFrom(scene: Scene, props: SceneProp[]): SceneProp[] {
  const bodies = new Map(scene.bodies.map((body) => [body.id, body]));
  return props.filter(({ id, shape }) => {
    const body = bodies.get(id);
    return body?.kind !== 'prop' || body.shape !== shape;
  });
}
