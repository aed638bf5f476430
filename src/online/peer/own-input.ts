import { FlingboxError } from '../../error.js';
import { type Input, parseInput, playerFields } from '../../rules/input.js';
import type { Simulation } from '../../rules/simulation.js';
import { applyChange, type PackedInput, packInput } from '../packed-input.js';
import { MAX_MESSAGE, pack } from '../protocol.js';

/** Bytes. Two ticks share a message. */
const MAX_INPUT = MAX_MESSAGE / 2 - 1024;

/** A caller's input as the others will get it. What the relay would drop the peer for is refused here. */
export function packOwnInput(input: Input, simulation: Simulation, isOpener: boolean): PackedInput {
  const fields = Object.entries(parseInput(input, simulation).plain).filter(
    ([, value]) => value !== undefined,
  );
  const barred = fields.find(([name]) => ['players', 'join', 'leave'].includes(name));
  if (barred)
    throw new FlingboxError(
      `input.${barred[0]}: in a match, an input is for your own slot, which joins and leaves with you`,
    );
  const edits = fields.filter(([name]) => !(name in playerFields));
  if (edits.length && !isOpener)
    throw new FlingboxError(`input.${edits[0][0]}: only whoever opened the room can change the world`);
  // JSON has no negative zero, and neither has the encoding.
  const own = JSON.parse(
    JSON.stringify(Object.fromEntries(fields.filter(([name]) => name in playerFields))),
  ) as Input;
  const packed = applyChange(
    {},
    packInput(own, edits.length ? JSON.stringify(Object.fromEntries(edits)) : undefined),
  );
  if (pack(packed).length > MAX_INPUT)
    throw new FlingboxError(
      `input: in a match, one input may have at most ${MAX_INPUT / 1024} KB. Load a changed scene instead`,
    );
  return packed;
}
