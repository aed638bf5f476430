// The members of a rule's world that add, remove and move bodies.
import { length } from '../../math/point.js';
import { atan2 } from '../../math/trig.js';
import { checkOptions } from '../../options.js';
import type { NewBody } from '../../scene/body.js';
import { viewOf } from '../../scene/view.js';
import type { Actor } from '../../sim/actor.js';
import { place, remove } from '../../sim/edits.js';
import { flingIfMoving, spawn } from '../add.js';
import type { Character } from '../characters/character.js';
import { addBullet } from '../characters/shooting.js';
import { stepOf } from '../characters/top-down.js';
import { fling } from '../knockback.js';
import type { GameWorld } from '../world.js';
import { checkBodyCount, checkId, checkNewBody, checkNumber, checkPoint } from './arguments.js';
import type { RuleWorld } from './rule.js';
import type { Access } from './turn.js';

type Members = Pick<RuleWorld, 'add' | 'remove' | 'place' | 'setVelocity' | 'push' | 'setGravityScale'>;

function shoot(world: GameWorld, given: Extract<NewBody, { kind: 'bullet' }>): number {
  checkOptions('add: a bullet', given, ['kind', 'x', 'y', 'vx', 'vy', 'by']);
  checkBodyCount(world);
  const [vx, vy] = (['vx', 'vy'] as const).map((name) => checkNumber(given[name], `add: ${name}`));
  const by = given.by === undefined ? undefined : checkId(given.by, 'add: by');
  return addBullet(world, { ...checkPoint(given, 'add'), angle: atan2(vy, vx), vx, vy, by });
}

export function bodyMembers({ world, turn, toChange }: Access): Members {
  const actorOf = (id: number, call: string): Actor | undefined =>
    toChange().bodies.actors.get(checkId(id, call));
  /** One that sets its own velocity in every tick. */
  const walkerOf = (id: number): Character | undefined =>
    viewOf(world.settings) === 'above' ? world.characters.get(id) : undefined;

  /** A throw lasts only while the character is out of control. */
  function noteThrow({ actor, body, settings }: Character): void {
    if (length(body.vx, body.vy) > settings.speed) fling(world, actor);
  }

  return {
    add(given): number {
      if (given?.kind === 'bullet') return shoot(toChange(), given);
      const actor = spawn(world, checkNewBody(toChange(), given));
      if (actor) flingIfMoving(world, actor);
      return world.newId();
    },
    remove: (id) => remove(toChange(), checkId(id, 'remove')),
    place: (id, point) => place(toChange(), checkId(id, 'place'), checkPoint(point, 'place')),
    setVelocity(id, velocity): void {
      const { x, y } = checkPoint(velocity, 'setVelocity');
      actorOf(id, 'setVelocity')?.body.setVelocity(x, y);
      const walker = walkerOf(id);
      // Before the physics, it only takes the place of a character's own step.
      if (walker && turn.phase === 'before') walker.isOverridden = true;
      else if (walker) noteThrow(walker);
    },
    push(id, impulse, at): void {
      const checked = checkPoint(impulse, 'push');
      const [actor, walker] = [actorOf(id, 'push'), walkerOf(id)];
      if (walker && turn.phase === 'before' && !walker.isOverridden && !walker.actor.flung) {
        const { x, y } = stepOf(walker);
        walker.body.setVelocity(x, y);
        walker.isOverridden = true;
      }
      actor?.body.push(checked, at === undefined ? at : checkPoint(at, 'push: at'));
      if (walker) noteThrow(walker);
    },
    setGravityScale(id, scale): void {
      const gravityScale = checkNumber(scale, 'setGravityScale: the scale', -100, 100);
      const origin = actorOf(id, 'setGravityScale')?.origin;
      if (origin && origin.kind !== 'bullet' && (origin.gravityScale ?? 1) !== gravityScale)
        world.bodies.change({ ...origin, gravityScale });
    },
  };
}
