import type { Genre } from './genre.js';
import type { SimWorld } from './world.js';

/** The rules' states: the leading fields as numbers, and whatever else there is as text. */
function statesOf(
  { state, scene, ownStates }: SimWorld,
  { leadingFields }: Genre,
): { numbers: number[]; text: string } {
  const leading: Record<string, unknown> = { ...leadingFields, gravity: scene.gravity };
  const { tick, nextId, rules, ...rest } = state;
  let text = Object.keys(rest).length ? JSON.stringify(Object.entries(rest).sort()) : '';
  for (const own of ownStates) text += JSON.stringify(own) ?? '';
  for (const [rule, fields] of Object.entries(rules)) {
    for (const [field, value] of Object.entries(fields as object)) {
      if (Object.hasOwn(leading, field)) leading[field] = value;
      else text += JSON.stringify([rule, field, value]);
    }
  }
  // JSON cannot keep the sign of a zero, so adding 0 makes sure that it does not count.
  const numbers = [tick, nextId, ...Object.values(leading).flat(2)].map((one) => Number(one) + 0);
  return { numbers, text };
}

/** 64 bits, as 16 hex digits, over every bit of the actors' `values` and of the world's state. */
export function hashWorld(world: SimWorld, values: Float64Array, genre: Genre): string {
  const { numbers, text } = statesOf(world, genre);
  const { actors } = world.bodies;
  const ids = new Int32Array(actors.size);
  let count = 0;
  for (const id of actors.keys()) ids[count++] = id;
  const characters = new Int32Array(text.length);
  for (let at = 0; at < text.length; at++) characters[at] = text.charCodeAt(at);
  const head = new Int32Array(Float64Array.from(numbers).buffer);
  let high = 0x811c9dc5 | 0;
  let low = 0x9e3779b9 | 0;
  for (const words of [head, ids, new Int32Array(values.buffer), characters]) {
    for (let at = 0; at < words.length; at++) {
      high = Math.imul(high ^ words[at], 0x85ebca6b);
      high ^= high >>> 13;
      low = Math.imul(low ^ words[at] ^ high, 0xc2b2ae35);
      low ^= low >>> 16;
    }
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
