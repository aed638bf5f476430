// Inputs as `checksum.data`. The data is base64 of gzipped JSON lines: for each tick, the fields that
// changed, with null for one that ended.
import { toBase64 } from '@exodus/bytes/base64.js';
import { gzipSync } from 'fflate';
import { FlingboxError } from '../error.js';
import { bytesOfBase64, inflate } from '../encoding/inflate.js';
import { checksumOf } from '../encoding/checksum.js';
import type { Input } from '../rules/input.js';
import { MAX_PLAYERS } from '../scene/parts.js';
import { type Fields, lineOf, MAX_UNPACKED } from './input-lines.js';

export function packInputs(inputs: Input[]): string {
  const lines = inputs.map((input, tick) => lineOf(inputs[tick - 1], input));
  const data = toBase64(gzipSync(new TextEncoder().encode(lines.join('\n')), { mtime: 0 }));
  return `${checksumOf(data)}.${data}`;
}

/** Gathers fields such as "2.aim" into `players`. Whatever does not fit stays, for the input's check to refuse. */
function withPlayers(flat: Fields): Fields {
  const { players: count } = flat;
  if (typeof count !== 'number' || !Number.isInteger(count) || count < 0 || count > MAX_PLAYERS) return flat;
  const players = Array.from({ length: count }, (): [string, unknown][] => []);
  const rest: [string, unknown][] = [];
  for (const [key, value] of Object.entries(flat)) {
    const player = /^\d\./.test(key) && players.at(Number(key[0]));
    if (player) player.push([key.slice(2), value]);
    else rest.push([key, value]);
  }
  return { ...Object.fromEntries(rest), players: players.map((fields) => Object.fromEntries(fields)) };
}

/** `dropped` names fields to leave out. */
export function unpackInputs(packed: string, ticks: number, dropped: string[] = []): Input[] {
  const damaged = new FlingboxError('the data is damaged or cut off');
  const [checksum, data = ''] = packed.split('.');
  const bytes = checksum === checksumOf(data) && bytesOfBase64(data);
  if (!bytes) throw damaged;
  const json = inflate(bytes, MAX_UNPACKED);
  const lines = json.length ? new TextDecoder().decode(json).split('\n', ticks + 1) : [];
  if (lines.length !== ticks) throw new FlingboxError(`there are not ${ticks} of them, as "ticks" says`);
  let held: Fields = {};
  let input = held;
  return lines.map((line) => {
    if (line === '{}') return input;
    try {
      held = Object.fromEntries(
        Object.entries({ ...held, ...(JSON.parse(line) as Fields) }).filter(
          ([key, value]) => value !== null && !dropped.includes(key),
        ),
      );
      return (input = withPlayers(held));
    } catch {
      throw damaged;
    }
  });
}
