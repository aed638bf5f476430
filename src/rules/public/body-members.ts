// The members of a rule's world that add, remove and move bodies.
import { atan2 } from '../../math/trig.js';
import { checkOptions } from '../../options.js';
import type { Actor } from '../../sim/actor.js';
import { place, remove } from '../../sim/edits.js';
import { flingIfMoving, spawn } from '../add.js';
import { gaitIn } from '../characters/movement.js';
import { addBullet } from '../characters/shooting.js';
import type { GameWorld } from '../world.js';
import { checkBodyCount, checkId, checkNewBody, checkNumber, checkPoint } from './arguments.js';
import type { NewBullet, RuleWorld } from './rule.js';
import type { Access } from './turn.js';

type Members = Pick<RuleWorld, 'add' | 'remove' | 'place' | 'setVelocity' | 'push' | 'setGravityScale'>;

function shoot(world: GameWorld, given: NewBullet): number {
  checkOptions('add: a bullet', given, ['kind', 'x', 'y', 'vx', 'vy', 'by']);
  checkBodyCount(world);
  const [vx, vy] = (['vx', 'vy'] as const).map((name) => checkNumber(given[name], `add: ${name}`));
  const by = given.by === undefined ? undefined : checkId(given.by, 'add: by');
  return addBullet(world, { ...checkPoint(given, 'add'), angle: atan2(vy, vx), vx, vy, by });
}

export function bodyMembers({ world, turn, toChange }: Access): Members {
  const actorOf = (id: number, call: string): Actor | undefined =>
    toChange().bodies.actors.get(checkId(id, call));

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
      const [actor, character] = [actorOf(id, 'setVelocity'), world.characters.get(id)];
      if (character) gaitIn(world).setVelocity(world, character, { x, y }, turn.phase === 'before');
      else actor?.body.setVelocity(x, y);
    },
    push(id, impulse, at): void {
      const checked = checkPoint(impulse, 'push');
      const point = at === undefined ? at : checkPoint(at, 'push: at');
      const [actor, character] = [actorOf(id, 'push'), world.characters.get(id)];
      if (character) gaitIn(world).push(world, character, checked, turn.phase === 'before');
      else actor?.body.push(checked, point);
    },
    setGravityScale(id, scale): void {
      const gravityScale = checkNumber(scale, 'setGravityScale: the scale', -100, 100);
      const origin = actorOf(id, 'setGravityScale')?.origin;
      if (origin && origin.kind !== 'bullet' && (origin.gravityScale ?? 1) !== gravityScale)
        world.bodies.change({ ...origin, gravityScale });
    },
  };
}
