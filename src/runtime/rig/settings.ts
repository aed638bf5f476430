// The camera settings that a scene leaves open.
import { zoomToFit } from '../../camera/framing.js';
import {
  type CameraOptions,
  type CameraSettings,
  DEFAULT_MARGIN,
  DEFAULT_SETTINGS,
} from '../../camera/options.js';
import { FlingboxError } from '../../error.js';
import { clamp } from '../../math/point.js';
import type { Size } from '../../math/rect.js';
import { LEAST_ZOOM, MOST_ZOOM } from '../../scene/camera.js';
import { parseScene } from '../../scene/parse.js';
import type { Scene, SceneJson } from '../../scene/scene.js';
import { unitOf } from '../../scene/settings.js';
import { handlingOf } from '../handling.js';

/** What the camera does unless the scene says otherwise, whatever the size of the picture. */
export const BASE_SETTINGS = { ...DEFAULT_SETTINGS, transition: 0.45, resumeAfter: 3 };
/** Screen pixels. A smaller picture starts zoomed out, to show enough of the world. */
const COMFORTABLE = { width: 700, height: 400 };
/** The most of a picture that the default margin takes on each side, so that the boundary is always a box. */
const MARGIN_SHARE = 0.26;

/** For a scene with no zoom of its own. */
export function startingZoom(scene: Scene, { width, height }: Size): number {
  const fitting = Math.min(width / COMFORTABLE.width, height / COMFORTABLE.height);
  const filling = handlingOf(scene).fillsHeight ? height / scene.bounds.height : 0;
  return Math.ceil(clamp(Math.max(fitting, filling), 0.6, 1) * 100) / 100;
}

/** The sides that `own` leaves out suit the pane. */
function marginFor({ width, height }: Size, own: Scene['camera']['margin']): CameraSettings['margin'] {
  if (own !== undefined && typeof own !== 'object') return own;
  const [across, down] = [width, height].map((span) =>
    Math.min(Math.round(span * MARGIN_SHARE), DEFAULT_MARGIN),
  );
  return across === down && !own ? across : { top: down, right: across, bottom: down, left: across, ...own };
}

/** Unless there are limits, the zoom reaches from the whole map to a close-up. `zoom` counts if `own` has none. */
function fillIn(own: Scene['camera'], zoom: number, scene: Scene, pane: Size): CameraSettings {
  const zooms = [own.zoom ?? zoom, ...(own.rooms ?? []).flatMap(({ settings }) => settings?.zoom ?? [])];
  const usual = 1 / unitOf(scene);
  const maxZoom = own.maxZoom ?? Math.max(Math.ceil(usual * 8), own.minZoom ?? 0, ...zooms);
  const wholeMap = Math.min(usual / 3, zoomToFit(scene.bounds, pane, 0) * 0.9);
  const minZoom = Math.min(Number(wholeMap.toPrecision(2)), maxZoom, ...zooms);
  const limits = {
    minZoom: clamp(own.minZoom ?? minZoom, LEAST_ZOOM, MOST_ZOOM),
    maxZoom: clamp(maxZoom, LEAST_ZOOM, MOST_ZOOM),
  };
  return { ...BASE_SETTINGS, zoom, ...own, margin: marginFor(pane, own.margin), ...limits };
}

/** For a sound scene, with the zoom that it started at. */
export function optionsFor(
  scene: Scene,
  zoom: number,
  { width, height }: Size,
): CameraSettings & CameraOptions {
  const viewport = { width, height };
  return { ...fillIn(scene.camera, zoom, scene, viewport), bounds: scene.bounds, viewport };
}

/** The options of a scene's camera, exactly as the sandbox and a game have them in a picture of this size. */
export function cameraOptionsOf(source: SceneJson, viewport: Size): CameraOptions {
  const scene = parseScene(source);
  if (!(viewport?.width >= 0 && viewport.height >= 0))
    throw new FlingboxError('cameraOptionsOf needs a viewport, with a width and a height');
  return optionsFor(scene, startingZoom(scene, viewport), viewport);
}
