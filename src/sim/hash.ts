import type { Stage } from '../actors/stage.js';
import { STRIDE, writeActor } from './snapshot.js';

/** 64 bits, as 16 hex digits, over every bit of every actor's state and of the counters and timers. */
export function hashStage(stage: Stage): string {
  const { tick, nextId, hunting, scene, playerState, grabs } = stage;
  const held = [...grabs].flatMap(([id, actor]) => [id, actor.origin.id]);
  const head = [tick, nextId, hunting, scene.gravity, ...Object.values(playerState).map(Number), ...held];
  const numbers = new Float64Array(head.length + stage.actors.size * (STRIDE + 1));
  numbers.set(head);
  let at = head.length;
  for (const actor of stage.actors.values()) {
    numbers[at++] = actor.origin.id;
    writeActor(actor, numbers, at);
    at += STRIDE;
  }
  // JSON cannot keep the sign of a zero, so it must not count.
  for (at = 0; at < numbers.length; at++) numbers[at] += 0;

  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (const word of new Int32Array(numbers.buffer)) {
    high = Math.imul(high ^ word, 0x85ebca6b);
    high ^= high >>> 13;
    low = Math.imul(low ^ word ^ high, 0xc2b2ae35);
    low ^= low >>> 16;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
