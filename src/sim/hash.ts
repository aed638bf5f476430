import type { Stage } from '../actors/stage.js';

/** 64 bits, as 16 hex digits, over every bit of the actors' `values` and of the counters and timers. */
export function hashStage(stage: Stage, values: Float64Array): string {
  const { tick, nextId, hunting, scene, playerState, grabs } = stage;
  const held = [...grabs].flatMap(([id, actor]) => [id, actor.origin.id]);
  // JSON cannot keep the sign of a zero, so adding 0 makes sure that it does not count.
  const head = Float64Array.from(
    [tick, nextId, hunting, scene.gravity, ...Object.values(playerState), ...held],
    (value) => Number(value) + 0,
  );
  const ids = new Int32Array(stage.actors.size);
  let count = 0;
  for (const id of stage.actors.keys()) ids[count++] = id;
  let high = 0x811c9dc5 | 0;
  let low = 0x9e3779b9 | 0;
  for (const words of [new Int32Array(head.buffer), ids, new Int32Array(values.buffer)]) {
    for (let at = 0; at < words.length; at++) {
      high = Math.imul(high ^ words[at], 0x85ebca6b);
      high ^= high >>> 13;
      low = Math.imul(low ^ words[at] ^ high, 0xc2b2ae35);
      low ^= low >>> 16;
    }
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
