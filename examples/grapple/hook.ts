import { defineRule, type Entity, type Point, type RuleWorld } from 'flingbox';

/** Pixels, and px/s. */
const [REACH, SHORTEST, REELING] = [420, 60, 240];

const squareDistance = (a: Point, b: Point): number => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);

/** The nearest ring in reach that is above the hero, on the side that it faces, and in plain sight. */
function ringFor(world: RuleWorld, hero: Entity): Entity | undefined {
  const side = hero.facing === 'left' ? -1 : 1;
  return world
    .query({ x: hero.x, y: hero.y, shape: { type: 'circle', radius: REACH } })
    .filter(({ tags, x, y }) => tags?.includes('ring') && y < hero.y && (x - hero.x) * side > 0)
    .filter((ring) => !world.raycast(hero, ring))
    .sort((a, b) => squareDistance(a, hero) - squareDistance(b, hero))
    .at(0);
}

/** While its button is held, a rope joins the hero to a ring. The state has the rope's id. */
export const hook = defineRule({
  name: 'hook',
  start: () => ({ rope: 0 }),
  before(world, state, { actions, move }) {
    const [hero] = world.find('player');
    const rope = world.joint(state.rope);
    if (!actions?.hook || !hero?.hp) return world.remove(state.rope);
    if (rope) {
      const length = rope.length + ((move?.y ?? 0) * REELING) / 60;
      return world.setJoint(rope.id, { length: Math.min(Math.max(length, SHORTEST), REACH) });
    }
    const ring = ringFor(world, hero);
    // With no length given, the rope is as long as the gap now is.
    if (ring) state.rope = world.addJoint({ type: 'rope', a: ring.id, b: hero.id });
  },
  after(world, state, events) {
    // A rope would drag the hero straight back from the checkpoint.
    if (events.some(({ type }) => type === 'respawn')) world.remove(state.rope);
  },
});
