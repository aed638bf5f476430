import type { Point } from '../math/point.js';
import type { Recording } from '../replay/write-recording.js';
import type { Outcome, SimEvent } from '../rules/events.js';
import type { Input } from '../rules/input.js';
import type { Rule } from '../rules/public/rule.js';
import type { Simulation } from '../rules/simulation.js';
import type { Moment } from '../rules/snapshot.js';
import type { Scene, SceneJson } from '../scene/scene.js';
import type { Correction } from './peer/corrections.js';

export type MatchOptions = {
  /** Opens the room if nobody is in it. Otherwise the room's scene is played. */
  scene?: SceneJson;
  /** The game's own rules. Everyone needs the same ones. */
  rules?: readonly Rule[];
  /** What the others see. It is cut to 40 characters. */
  name?: string;
  /** The `token` of an earlier match in this room, to get the same slot again. */
  token?: string;
  /** Gives up joining, or leaves. */
  signal?: AbortSignal;
};

export type Peer = {
  slot: number;
  /** As that peer gave it, and perhaps empty. Show it as text. */
  name: string;
  /** Whether they opened the room, and so may change the world. */
  isOpener: boolean;
  /** Seconds to the relay and back. Undefined while their connection is lost. */
  roundTrip?: number;
  /** In world pixels. */
  pointer?: Point;
};

/** While `syncing`, a peer waits for another's save. `closed` is for good: after `leave()`, or with an `error`. */
export type MatchStatus = 'playing' | 'syncing' | 'reconnecting' | 'closed';

export type MatchEvents = {
  /** The scene was started anew for all, and `simulation` is another. */
  scene: Scene;
  status: MatchStatus;
  /** Someone came or went, or a round trip was measured. */
  peers: readonly Peer[];
  /** This peer's world differed from the others' after that tick, and has been mended. */
  drift: { tick: number; reason: string };
};

export type Match = {
  /** The world as it probably is now. Only read it. */
  readonly simulation: Simulation;
  /** As it was at tick 0, with its art. */
  readonly scene: Scene;
  readonly slot: number;
  /** The latest tick for which every input is known, and the hash after it. */
  readonly confirmed: { tick: number; hash: string };
  /** At the confirmed tick. */
  readonly outcome: Outcome | undefined;
  /** Everyone in the room, by slot, oneself too. */
  readonly peers: readonly Peer[];
  readonly isOpener: boolean;
  readonly status: MatchStatus;
  /** Why it is closed, unless by `leave()`. */
  readonly error: Error | undefined;
  /** A secret. Keep it over a reload, and pass it to `joinMatch`. */
  readonly token: string;
  /** From 0 to 1: how far the present is from the tick before the simulation's to that tick. */
  readonly alpha: number;
  /** How far the last `update` has moved entities by a rollback. Subtract that from the picture, and let it fade. */
  readonly corrections: readonly Correction[];
  /** @internal What to draw. */
  readonly moment: Moment;
  /** Set it to show the others where one's pointer is, in world pixels. */
  pointer: Point | undefined;
  /**
   * Call it once a frame, with the seconds since the last. `input` is one's own, or a function that is asked when a tick needs it.
   * Returns the events that are new, and an ending only once it is confirmed.
   */
  update(dt: number, input?: Input | (() => Input)): SimEvent[];
  /** Starts a scene for everyone, or with none the same one again. Only the opener may. */
  load(scene?: SceneJson): void;
  /** Changes what the others see. It connects anew for that, which takes a moment. */
  rename(name: string): void;
  /** Returns a function that ends the listening. */
  on<Type extends keyof MatchEvents>(type: Type, listener: (detail: MatchEvents[Type]) => void): () => void;
  /** From the scene's first tick to the confirmed one. */
  recording(): Recording;
  leave(): void;
};
