// The members of a rule's world that turn bodies, change what they are, and put forces on them.
import { isSameJson, withoutUndefined } from '../../encoding/plain-data.js';
import { scale } from '../../math/point.js';
import { checkOptions } from '../../options.js';
import type { Body } from '../../physics/body.js';
import { checkActData, FASTEST } from '../../scene/act-data.js';
import { data as dataSchema, MAX_COORDINATE } from '../../scene/fields.js';
import { parseWith } from '../../scene/schema-errors.js';
import { setData, setSurfaceSpeed, turnTo } from '../../sim/edits.js';
import { TICK } from '../../sim/tick.js';
import { massInBlast, reachedBy } from '../blast.js';
import { doneBy } from '../events.js';
import { checkId, checkNumber, checkObject, checkPoint, checkSwitch } from './arguments.js';
import type { RuleWorld } from './rule.js';
import type { Access } from './turn.js';

type Members = Pick<
  RuleWorld,
  'setSpin' | 'setAngle' | 'setData' | 'setSensor' | 'setSurfaceSpeed' | 'applyForce' | 'explode'
>;

/** Radians a second, as in a scene. */
const FASTEST_SPIN = 1000;

/** `push` and `hurt` are the world's own, so that a character takes a blast as it takes any other knock. */
export function physicsMembers(
  { world, turn, toChange }: Access,
  { push, hurt }: Pick<RuleWorld, 'push' | 'hurt'>,
): Members {
  const { bodies, physics } = world;

  function movingProp(id: number, call: string): Body | undefined {
    const actor = toChange().bodies.actors.get(checkId(id, call));
    return actor?.origin.kind === 'prop' ? actor.body : undefined;
  }

  return {
    // Water passes on what the physics gave it, which may be past a scene's limits.
    setSpin(id, spin): void {
      const checked = turn.isStock
        ? spin
        : checkNumber(spin, 'setSpin: the spin', -FASTEST_SPIN, FASTEST_SPIN);
      const body = movingProp(id, 'setSpin');
      if (body) physics.setSpin(body, checked);
    },
    setAngle: (id, angle) =>
      turnTo(toChange(), checkId(id, 'setAngle'), checkNumber(angle, 'setAngle: the angle')),
    setData(id, data): void {
      const origin = toChange().bodies.originOf(checkId(id, 'setData'));
      checkObject(data, 'setData: the data');
      const given = parseWith(dataSchema, withoutUndefined(data), ['setData']);
      if (!origin || origin.kind === 'bullet') return;
      if (origin.kind === 'prop') checkActData({ acts: origin.acts, data: given }, ['setData']);
      const merged = withoutUndefined({ ...origin.data, ...data, ...given }) as typeof given;
      if (!isSameJson(merged, origin.data ?? {})) setData(world, id, merged);
    },
    setSensor(id, sensor): void {
      const origin = toChange().bodies.parts.originOf(checkId(id, 'setSensor'));
      checkSwitch(sensor, 'setSensor: the second argument');
      if (origin?.kind === 'prop' && origin.sensor !== sensor) bodies.change({ ...origin, sensor });
    },
    setSurfaceSpeed(id, speed): void {
      const checked = checkNumber(speed, 'setSurfaceSpeed: the speed', -FASTEST, FASTEST);
      if (toChange().bodies.originOf(checkId(id, 'setSurfaceSpeed'))?.kind === 'prop')
        setSurfaceSpeed(world, id, checked);
    },
    applyForce(id, force, at): void {
      const body = movingProp(id, 'applyForce');
      const checked = turn.isStock ? force : checkPoint(force, 'applyForce');
      const point = at === undefined ? at : checkPoint(at, 'applyForce: at');
      if (body) body.applyForce(checked, point);
      // A character sets its own velocity, which would undo a force.
      else push(id, scale(checked, TICK));
    },
    explode(place, blast): void {
      const point = checkPoint(place, 'explode');
      checkOptions('explode', checkObject(blast, 'explode: the blast'), ['radius', 'speed', 'damage', 'by']);
      const radius = checkNumber(blast.radius, 'explode: radius', 0, MAX_COORDINATE);
      const fullSpeed = checkNumber(blast.speed, 'explode: speed', -FASTEST, FASTEST);
      const damage = checkNumber(blast.damage ?? 0, 'explode: damage', 0);
      const by = blast.by === undefined ? undefined : checkId(blast.by, 'explode: by');
      toChange().report({ type: 'exploded', ...point, radius, ...doneBy(by) });
      for (const { origin, at, way, share } of radius ? reachedBy(world, point, radius) : []) {
        const { id } = origin;
        const speed = fullSpeed * share;
        const impulse = speed * massInBlast(world, origin);
        if (bodies.isWatched(id))
          (world.state.blasted ??= []).push({ type: 'blasted', id, ...at, speed, impulse, ...doneBy(by) });
        if (origin.kind === 'prop') bodies.actors.get(id)?.body.push(scale(way, impulse), at);
        else push(id, scale(way, impulse));
        hurt(id, damage * share, by);
      }
    },
  };
}
