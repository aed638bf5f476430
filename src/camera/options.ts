import type { Point } from '../math/point.js';
import type { Rect, Size } from '../math/rect.js';

/** Screen pixels, or a share of the view such as `'35%'`. */
export type Length = number | `${number}%`;
export type Sides<T> = { top: T; right: T; bottom: T; left: T };

/** How the camera follows. A room can set any of these for itself. */
export type FollowSettings = {
  /** Default `'inner-boundary'`. */
  mode: 'inner-boundary' | 'centered';
  /** From the view's edges to the inner boundary. Default 100, also for a side left out. */
  margin: Length | Partial<Sides<Length>>;
  /** Screen pixels per world pixel. Default 1. */
  zoom: number;
  /** Seconds in which half the gap to the target closes, for both axes or each. Default 0: rigid. */
  halfLife: number | Point;
  /** Share of the view at each edge that smoothing never lets the target enter. Default 0.05. */
  keepOnScreen: number;
  /** Seconds of the target's travel to look ahead by, for both axes or each. Default 0. */
  lookAhead: number | Point;
  /** Share of the way from the target to its `aim` to look ahead by, up to 0.9. Default 0. */
  aimAhead: number;
  /** The most that both kinds of look-ahead add on an axis, in screen pixels. Default 200. */
  lookAheadLimit: number;
  /** Half-life in seconds of the filter that calms look-ahead and automatic zoom. Default 0.2. */
  calm: number;
  /** Whether the boundary tests the target's `width` and `height` instead of its centre. Default false. */
  useExtent: boolean;
  /** Half-life in seconds of a drift back to the middle of the inner boundary. Default 0: none. */
  recenter: number;
  /** Screen pixels before the bounds at which the view starts to brake. Default 0. */
  softBounds: number;
  /** At 1,000 px/s the view shows this share more on each axis. Default 0. */
  speedZoom: number;
  /** Screen pixels kept free around a group of targets. Default 80. */
  groupPadding: number;
};

/** While the target is in this rectangle, the view keeps to it and follows by its settings. */
export type Room = Rect & { settings?: Partial<FollowSettings> };

/** Everything about a camera's feel, apart from where it is used. */
export type CameraSettings = FollowSettings & {
  /** Default 0.001. */
  minZoom: number;
  /** Default 1,000. */
  maxZoom: number;
  /** Where rooms overlap, the first wins. Default none. */
  rooms: Room[];
  /** Whether `rooms` count. Default true. */
  useRooms: boolean;
  /** World pixels by which the target must leave a room before the camera does. Default 16. */
  roomSlack: number;
  /** Seconds that a change of room, mode or target takes. Default 0: a cut. */
  transition: number;
  /** Seconds after the last manual pan at which following resumes. Default 0: only on `resume()`. */
  resumeAfter: number;
  /** Whether `transform` is rounded to device pixels. Default false. */
  pixelSnap: boolean;
  /** Multiplies every shake. Default 1. */
  shakeScale: number;
  /** Chooses the pattern of shakes. Default 1. */
  seed: number;
};

export type CameraOptions = Partial<CameraSettings> & {
  /** In screen pixels. */
  viewport: Size;
  /** The part of the world that the view keeps to. Default none. */
  bounds?: Rect;
  /** Device pixels per screen pixel, for `pixelSnap`. Default 1. */
  pixelRatio?: number;
};

/** A centre in world pixels. The size serves `useExtent` and groups, and `aim` serves `aimAhead`. */
export type Target = Point & Partial<Size> & { aim?: Point };

export const DEFAULT_MARGIN = 100;

export const DEFAULT_SETTINGS: Readonly<CameraSettings> = {
  mode: 'inner-boundary',
  margin: DEFAULT_MARGIN,
  zoom: 1,
  halfLife: 0,
  keepOnScreen: 0.05,
  lookAhead: 0,
  aimAhead: 0,
  lookAheadLimit: 200,
  calm: 0.2,
  useExtent: false,
  recenter: 0,
  softBounds: 0,
  speedZoom: 0,
  groupPadding: 80,
  minZoom: 0.001,
  maxZoom: 1000,
  rooms: [],
  useRooms: true,
  roomSlack: 16,
  transition: 0,
  resumeAfter: 0,
  pixelSnap: false,
  shakeScale: 1,
  seed: 1,
};
