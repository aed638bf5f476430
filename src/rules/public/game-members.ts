// The members of a rule's world that belong to no body: chance, events, the score and the ending.
import { checksumOf } from '../../encoding/checksum.js';
import { copyJson, type Json } from '../../encoding/plain-data.js';
import { FlingboxError } from '../../error.js';
import type { Point } from '../../math/point.js';
import { noise } from '../../math/random.js';
import { suggestion } from '../../options.js';
import { ACTS } from '../../scene/body.js';
import { outcomeIn } from '../ending.js';
import { entityWithId } from '../entity.js';
import { doneBy } from '../events.js';
import { checkId, checkJson, checkNumber, checkText } from './arguments.js';
import type { RuleWorld } from './rule.js';
import type { Access } from './turn.js';

type Members = Pick<RuleWorld, 'random' | 'emit' | 'announce' | 'addScore' | 'end'>;

const ANNOUNCEMENTS: string[] = [...ACTS, 'respawn'];

/** An event happens somewhere. A custom one takes its place from its data, if that has one. */
function placeIn(data: Json): Point {
  const { x, y } = (data ?? {}) as Partial<Record<keyof Point, Json>>;
  return typeof x === 'number' && typeof y === 'number' ? { x, y } : { x: 0, y: 0 };
}

/** A rule's sequence of random numbers goes by its name. */
export function gameMembers({ world, toChange }: Access, name: string): Members {
  const seed = parseInt(checksumOf(name), 16);
  return {
    random(): number {
      const { draws } = toChange().state;
      draws[seed] = (draws[seed] ?? 0) + 1;
      return noise(seed, draws[seed]);
    },
    emit(event, data = null): void {
      checkJson(data, 'emit: data');
      toChange().report({
        type: 'custom',
        name: checkText(event, 'emit: the name'),
        data: copyJson(data),
        ...placeIn(data),
      });
    },
    announce(act, id, by): void {
      if (!ANNOUNCEMENTS.includes(checkText(act, 'announce: the act')))
        throw new FlingboxError(
          `announce: ${JSON.stringify(act)} is no act. ${suggestion(act, ANNOUNCEMENTS)}`,
        );
      const entity = entityWithId(toChange(), checkId(id, 'announce'));
      if (!entity) return;
      const { x, y } = entity;
      world.report({ type: act, id, x, y, ...doneBy(by === undefined ? by : checkId(by, 'announce: by')) });
      world.report({ type: 'custom', name: act, data: { id, x, y }, x, y });
    },
    addScore(points): void {
      toChange().state.score += checkNumber(points, 'addScore: the points');
    },
    end(outcome): void {
      if (outcome !== 'won' && outcome !== 'lost')
        throw new FlingboxError(`end: the outcome must be "won" or "lost"`);
      toChange().state.outcome ??= outcomeIn(world) ?? outcome;
    },
  };
}
