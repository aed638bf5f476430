// The messages between a peer and the relay. Each is MessagePack: the index of its name, and its body.
// Ticks in messages count from the start of a run, which lasts until the scene is loaded anew or the match is resumed from a save.
import { Decoder, Encoder } from '@msgpack/msgpack';
import * as z from 'zod/mini';
import { FlingboxError, messageOf } from '../error.js';
import { label, listOf, wholeBetween } from '../scene/fields.js';
import { MAX_PLAYERS } from '../scene/parts.js';
import { parseWith } from '../scene/schema-errors.js';
import { TICK } from '../sim/tick.js';
import { changeSchema, packedPoint } from './packed-input.js';

/** Raise it with any change to the messages. `hello`'s `protocol` and `refused` must stay as they are. */
export const PROTOCOL_VERSION = 1;

/** A room is named by the path of its address. */
export const ROOM_PATH = /^(\/[\w-]{1,100}){1,4}$/;
export const TICK_MS = 1000 * TICK;
/** Ticks that travel in one message, in both directions. */
export const BATCH = 2;
/** Ticks between the hashes that peers compare. */
export const CHECK_EVERY = 30;
export const MAX_NAME = 40;
/** Bytes in a message to the relay. */
export const MAX_MESSAGE = 64 * 1024;
/** Bytes in a message from the relay, which can hold two ticks of everyone's largest inputs. */
const MAX_RELAYED = 2 * 1024 * 1024;
/** Bytes. A handover travels in parts, of which only `WINDOW` are on their way at once. */
export const PART = 32 * 1024;
export const WINDOW = 12;
export const MAX_HANDOVER = 64 * 1024 * 1024;
/** Items in any list. The decoder makes room for a list before it reads it. */
export const MAX_LIST = 64;

export const count = wholeBetween(0, Number.MAX_SAFE_INTEGER);
export const slot = wholeBetween(0, MAX_PLAYERS - 1);
export const hash = z.string().check(z.regex(/^[0-9a-f]{16}$/, 'must be 16 hex digits'));
export const token = z.string().check(z.regex(/^[\w-]{16,100}$/, 'must be the token of an earlier match'));
export const name = z.string().check(z.maxLength(MAX_NAME));
const bytes = z.instanceof(Uint8Array) as z.ZodMiniType<Uint8Array>;

/** `id` is a digest of the person's token. `isPlaying` says whether the slot has joined the world. */
const seat = z.strictObject({ slot, id: label, name, isPlaying: z.boolean() });
const roster = z.strictObject({ opener: label, seats: listOf(seat, MAX_PLAYERS) });
/** How far a peer's own copy of the match has got. `began` is when its scene was started, by the relay's clock. */
const progress = z.strictObject({ began: count, tick: count });
/** What a peer has already, and so need not be sent. After a drift it adds its hashes up to `tick`, to find where that began. */
const have = z.partial(
  z.strictObject({ scene: hash, run: count, tick: count, hashes: z.string().check(z.maxLength(8192)) }),
);
/** `sizes` are those of the whole handover's sections. */
const part = z.strictObject({ transfer: count, sizes: listOf(count, 8), bytes });

export const TO_RELAY = {
  hello: z.strictObject({
    protocol: z.literal(PROTOCOL_VERSION),
    version: label,
    rules: z.string().check(z.maxLength(8192)),
    token,
    name,
    hasScene: z.boolean(),
    /** Whether it has been in this room before. */
    isBack: z.boolean(),
    progress: z.optional(progress),
    roster: z.optional(roster),
  }),
  /** The newest tick, the changes with how many ticks before it each is, and the pointer if that moved. */
  inputs: z.tuple([
    count,
    listOf(z.tuple([wholeBetween(0, MAX_LIST), changeSchema]), MAX_LIST),
    z.nullish(packedPoint),
  ]),
  /** The peer's time. It also tells that the peer still holds its input. */
  ping: z.number(),
  /** Answers `peers`. */
  here: count,
  check: z.tuple([count, hash]),
  /** Asks for a handover. */
  want: z.strictObject({ have, progress: z.optional(progress) }),
  part,
  /** Tells that a part of this transfer has arrived. */
  more: count,
  /** The peer has the state of this run. */
  ready: count,
  /** The opener starts a scene for all. */
  load: z.null(),
  bye: z.null(),
};

/** A tick, a slot, its change, and the last of that peer's own ticks which this takes in, or 0. */
export const entry = z.tuple([count, slot, changeSchema, count]);

const TO_PEER = {
  refused: z.string().check(z.maxLength(1000)),
  /** A run starts for this peer after `tick`. Its state comes from its own `scene`, from its `memory`, or from another `peer`. */
  run: z.strictObject({
    run: count,
    began: count,
    tick: count,
    slot,
    from: z.enum(['scene', 'memory', 'peer']),
  }),
  /** The tick up to which every input is now final, the changes since the last such message, and the pointers that moved. */
  ticks: z.tuple([
    count,
    listOf(entry, MAX_LIST),
    listOf(z.tuple([slot, z.nullable(packedPoint)]), MAX_PLAYERS),
  ]),
  /** The ping's time, and the room's tick when it arrived. */
  pong: z.tuple([z.number(), z.number()]),
  /** Once a second, and at any change. `roundTrips` are milliseconds by seat, or null for someone who is away. */
  peers: z.strictObject({ time: count, roster, roundTrips: listOf(z.nullable(count), MAX_PLAYERS) }),
  /** This peer's hash after that tick is not the others'. */
  drifted: count,
  /** Asks for a handover to another peer. */
  give: z.strictObject({ transfer: count, have }),
  part,
  more: count,
};

type Schemas = Record<string, z.ZodMiniType>;
type Message<Table extends Schemas> = {
  [Name in keyof Table]: { type: Name; body: z.output<Table[Name]> };
}[keyof Table];

export type ToRelay = Message<typeof TO_RELAY>;
export type ToPeer = Message<typeof TO_PEER>;
export type BodyOf<Name extends (ToRelay | ToPeer)['type']> = Extract<
  ToRelay | ToPeer,
  { type: Name }
>['body'];
export type Entry = z.output<typeof entry>;
export type Roster = z.output<typeof roster>;
export type Progress = z.output<typeof progress>;
export type Have = z.output<typeof have>;

const encoder = new Encoder({ ignoreUndefined: true });
const decoder = new Decoder({ maxArrayLength: MAX_LIST, maxExtLength: 0 });

export function pack(value: unknown): Uint8Array {
  return encoder.encode(value);
}

export function unpack(packed: Uint8Array, limit: number): unknown {
  if (packed.length > limit) throw new FlingboxError(`a message may have at most ${limit} bytes`);
  try {
    return decoder.decode(packed);
  } catch (error) {
    throw new FlingboxError(`a message is damaged: ${messageOf(error)}`);
  }
}

type Codec<Kind> = {
  write(message: Kind): Uint8Array;
  /** A body for which `isSound` vouches is taken as it is, and not copied by its schema. */
  read(packed: Uint8Array, isSound?: (type: string, body: unknown) => boolean): Kind;
};

function codecOf<Table extends Schemas>(table: Table, limit: number): Codec<Message<Table>> {
  const names = Object.keys(table);
  return {
    write: ({ type, body }) => pack([names.indexOf(type as string), body]),
    read(packed, isSound) {
      const message = unpack(packed, limit);
      const [index, body] = Array.isArray(message) ? (message as unknown[]) : [];
      const type = typeof index === 'number' ? (names[index] as string | undefined) : undefined;
      if (!type) throw new FlingboxError('a message is of no known kind');
      if (isSound?.(type, body)) return { type, body } as Message<Table>;
      const { protocol } = Object(body) as { protocol?: unknown };
      if (type === 'hello' && typeof protocol === 'number' && protocol !== PROTOCOL_VERSION)
        throw new FlingboxError(
          `the relay speaks version ${PROTOCOL_VERSION} of the protocol, and this Flingbox version ${protocol}. Update the older one`,
        );
      return { type, body: parseWith(table[type], body, [type]) } as Message<Table>;
    },
  };
}

export const toRelay = codecOf(TO_RELAY, MAX_MESSAGE);
export const toPeer = codecOf(TO_PEER, MAX_RELAYED);
