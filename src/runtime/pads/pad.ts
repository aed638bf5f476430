import { add, length, limitLength, type Point, scale } from '../../math/point.js';
import type { PlayerInput } from '../../rules/input.js';

/** What a gamepad or the on-screen controls hold. A stick at rest is missing, and `aim` is a direction. */
export type Pad = {
  move?: Point;
  aim?: Point;
  jump?: boolean;
  fire?: boolean;
  dash?: boolean;
  start?: boolean;
  select?: boolean;
  actions?: PlayerInput['actions'];
};

/** The share of a stick's travel that counts as rest. */
export const DEAD_ZONE = 0.2;
/** Pixels. An aim this far off keeps its direction while the player moves. */
const AIM_DISTANCE = 1000;

/** The travel starts again from 0 at the edge of the dead zone, so that a slow walk is possible. */
export function stickAt(x: number, y: number): Point | undefined {
  const size = length(x, y);
  if (!(size > DEAD_ZONE)) return undefined;
  return scale({ x, y }, (Math.min(size, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / size);
}

/** Both at once. Where both hold a stick, the second wins. */
export function combine(a: Pad, b: Pad): Pad {
  return {
    move: b.move ?? a.move,
    aim: b.aim ?? a.aim,
    jump: a.jump || b.jump,
    fire: a.fire || b.fire,
    dash: a.dash || b.dash,
    start: a.start || b.start,
    select: a.select || b.select,
    actions: a.actions ? { ...a.actions, ...b.actions } : b.actions,
  };
}

/** Short numbers keep recorded inputs small. */
function rounded({ x, y }: Point): Point {
  return { x: Math.round(x * 100) / 100 || 0, y: Math.round(y * 100) / 100 || 0 };
}

/** Adds a pad to a tick's input. `player` is where the player is, if there is one. */
export function mergePad(
  input: PlayerInput,
  pad: Pad,
  player: Point | undefined,
  aimsLevel: boolean,
): PlayerInput {
  const merged = { ...input };
  if (pad.move) merged.move = rounded(limitLength(add(input.move ?? { x: 0, y: 0 }, pad.move), 1));
  if (pad.actions) merged.actions = { ...input.actions, ...pad.actions };
  if (pad.jump) merged.jump = true;
  if (pad.fire || pad.aim) merged.fire = true;
  // A pointer that is shooting keeps its aim. One that only rests on the picture gives way to the pad.
  if (player && (pad.aim || (!input.fire && (pad.move || pad.fire)))) {
    const { x = 0, y = 0 } = merged.move ?? {};
    const way = pad.aim ?? { x, y: aimsLevel ? 0 : y };
    const size = length(way.x, way.y);
    merged.aim = size ? rounded(add(player, scale(way, AIM_DISTANCE / size))) : undefined;
  }
  return merged;
}
