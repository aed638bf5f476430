// The shape of a scene's camera. The camera itself checks the ranges, so that they stand in one place.
import * as z from 'zod/mini';
import type { CameraSettings, FollowSettings } from '../camera/options.js';
import { id, listOf, rect } from './fields.js';

const number = z.number();
const length = z.union([number, z.templateLiteral([number, '%'])]);
const perAxis = z.union([number, z.strictObject({ x: number, y: number })]);

const follow = {
  mode: z.enum(['inner-boundary', 'centered']),
  margin: z.union([
    length,
    z.partial(z.strictObject({ top: length, right: length, bottom: length, left: length })),
  ]),
  zoom: number,
  halfLife: perAxis,
  keepOnScreen: number,
  lookAhead: perAxis,
  aimAhead: number,
  lookAheadLimit: number,
  calm: number,
  useExtent: z.boolean(),
  recenter: number,
  softBounds: number,
  speedZoom: number,
  groupPadding: number,
} satisfies Record<keyof FollowSettings, unknown>;

const room = z.strictObject({ ...rect.shape, settings: z.optional(z.partial(z.strictObject(follow))) });

export const cameraSchema = z.partial(
  z.strictObject({
    ...follow,
    minZoom: number,
    maxZoom: number,
    useRooms: z.boolean(),
    roomSlack: number,
    transition: number,
    resumeAfter: number,
    pixelSnap: z.boolean(),
    shakeScale: number,
    seed: number,
    rooms: listOf(room, 1000),
  } satisfies Record<keyof CameraSettings, unknown>),
);

/** The ids of the bodies to follow. Several are framed as a group, and none means the player. */
export const followSchema = listOf(id, 1000);

/** The zooms that can be drawn and pointed at. A file may hold others, and is shown at the nearest of these. */
export const LEAST_ZOOM = 0.00001;
export const MOST_ZOOM = 1000;

export function zoomsOutOfReach({
  zoom,
  minZoom,
  maxZoom,
  rooms = [],
}: z.output<typeof cameraSchema>): number[] {
  return [zoom, minZoom, maxZoom, ...rooms.map(({ settings }) => settings?.zoom)]
    .filter((one) => one !== undefined)
    .filter((one) => one < LEAST_ZOOM || one > MOST_ZOOM);
}
