// What the body of each kind of actor is like.
import type { SceneCharacter } from '../scene/body.js';
import { signedArea } from '../geometry/polygon.js';
import { outlinesOf } from '../geometry/shape.js';
import type { BodySpec } from '../physics/body-spec.js';
import { Category, filterWithout } from '../physics/filters.js';
import { CHARACTER_DENSITY, specOfProp } from '../physics/scene-bodies.js';
import type { Origin } from '../scene/origin.js';
import { shapeOf } from '../scene/parts.js';
import type { Settings } from '../scene/settings.js';
import { floorFrictionOf, type View, viewOf } from '../scene/view.js';

const PLAYER = 16;
const WALKING_ENEMY = 32;
const FLUNG_ENEMY = 64;

const FILTERS = {
  player: filterWithout(PLAYER),
  /** Walking enemies keep apart by steering, which costs far less than contacts between them. */
  enemy: filterWithout(WALKING_ENEMY, WALKING_ENEMY),
  flungEnemy: filterWithout(FLUNG_ENEMY),
  bullet: filterWithout(Category.probe, Category.probe | PLAYER),
  hostileBullet: filterWithout(Category.probe, Category.probe | WALKING_ENEMY | FLUNG_ENEMY),
};

/** Per second, on top of the floor's friction. A flung character digs its heels in, so it stops sooner than a prop. */
const BRAKE: Record<View, number> = { above: 1.5, side: 0.75 };

export function specOf(origin: Origin, settings: Settings, flung: boolean): BodySpec {
  if (origin.kind === 'prop') return specOfProp(origin, settings);
  const { id, x, y } = origin;
  const shape = shapeOf(origin, settings);
  // With no friction, characters slide along walls at full speed.
  const ball = { id, type: 'dynamic', shape, upright: true, alwaysSwept: true, x, y, angle: 0 } as const;
  if (origin.kind === 'bullet') {
    const filter = origin.hostile ? FILTERS.hostileBullet : FILTERS.bullet;
    return { ...ball, density: 1, filter, fast: true, gravityScale: 0 };
  }
  return {
    ...ball,
    density: CHARACTER_DENSITY[origin.kind],
    filter: flung && origin.kind === 'enemy' ? FILTERS.flungEnemy : FILTERS[origin.kind],
    gravityScale: origin.gravityScale,
    damping: flung ? floorFrictionOf(settings) + BRAKE[viewOf(settings)] : 0,
  };
}

/** kg. */
export function massOfCharacter(origin: SceneCharacter, settings: Settings): number {
  const shape = shapeOf(origin, settings);
  const area =
    shape.type === 'circle'
      ? Math.PI * shape.radius * shape.radius
      : Math.abs(signedArea(outlinesOf(shape)[0]));
  return (CHARACTER_DENSITY[origin.kind] * area) / (settings.pixelsPerMeter * settings.pixelsPerMeter);
}
