// The palette's game pieces: a prop for each act, and a lift.
import type { Shape } from '../../geometry/shape.js';
import { distance, type Point } from '../../math/point.js';
import { boundsOf, centerOf } from '../../math/rect.js';
import type { Act, SceneProp } from '../../scene/body.js';
import { nextIdIn, type Scene } from '../../scene/scene.js';
import { unitOf } from '../../scene/settings.js';
import { viewOf } from '../../scene/view.js';
import type { Pointer, Tool } from '../editor.js';
import { addBody, tidy, tidyPoint, withField } from '../edits.js';
import { groundNear } from '../free-spot.js';
import { withPathPoints } from '../paths.js';

export type Piece = Act | 'lift';

/** `size` is a radius, or a width and a height, in pixels at the standard scale. `stands` is on the ground. */
type Pattern = Pick<SceneProp, 'type'> & { size: number | [number, number]; sensor?: true; stands?: true };

const PATTERNS: Record<Piece, Pattern> = {
  pickup: { type: 'static', size: 14, sensor: true },
  hazard: { type: 'static', size: [64, 24], sensor: true, stands: true },
  checkpoint: { type: 'static', size: [40, 80], sensor: true, stands: true },
  goal: { type: 'static', size: [56, 88], sensor: true, stands: true },
  key: { type: 'static', size: 16, sensor: true },
  door: { type: 'static', size: [32, 128], stands: true },
  ladder: { type: 'static', size: [44, 192], sensor: true },
  spring: { type: 'static', size: [56, 24], stands: true },
  breakable: { type: 'dynamic', size: [48, 48], stands: true },
  target: { type: 'dynamic', size: 22 },
  water: { type: 'static', size: [320, 128], sensor: true, stands: true },
  conveyor: { type: 'static', size: [256, 28], stands: true },
  switch: { type: 'static', size: [64, 16], sensor: true, stands: true },
  bomb: { type: 'dynamic', size: 20 },
  lift: { type: 'kinematic', size: [128, 20] },
};
/** Pixels at the standard scale: how far a lift goes that was only clicked, and the least size that a drag gives. */
const [USUAL_TRAVEL, SMALLEST] = [192, 8];
/** Pixels at the standard scale. A piece whose foot is this near to the ground is meant to stand on it. */
const NEAR_GROUND = 20;

/** The prop with another act, and as fixed or loose and as solid as the palette makes that piece. */
export function withAct(prop: SceneProp, act: Act | undefined): SceneProp {
  if (act === prop.acts) return prop;
  const acting = { ...withField(prop, 'acts', act), sensor: !!act && !!PATTERNS[act].sensor };
  // A kinematic body keeps its course, as a moving hazard does. A line has no mass, so it cannot be loose.
  if (!act || prop.type === 'kinematic' || prop.shape.type === 'line') return acting;
  const { type } = PATTERNS[act];
  return type === 'dynamic'
    ? withField({ ...acting, type }, 'hidden', undefined)
    : { ...acting, type, vx: 0, vy: 0, spin: 0 };
}

/** A drag along one axis leaves the other at its usual size, so that a stroke makes a ladder or a row of spikes. */
function figureOf({ size }: Pattern, unit: number, start: Point, end = start): Point & { shape: Shape } {
  const sized = (dragged: number, usual: number): number =>
    tidy(dragged < SMALLEST * unit ? usual * unit : dragged);
  if (typeof size === 'number')
    return { ...start, shape: { type: 'circle', radius: sized(distance(start, end), size) } };
  const area = boundsOf([start, end]);
  const shape: Shape = {
    type: 'box',
    width: sized(area.width, size[0]),
    height: sized(area.height, size[1]),
  };
  return { ...tidyPoint(centerOf(area)), shape };
}

/** In side view, a clicked piece that would float just above the ground, or sink into it, stands on it. */
function settled(scene: Scene, { size, stands }: Pattern, click: Point): Point {
  if (!stands || typeof size === 'number' || viewOf(scene) !== 'side') return click;
  const half = (size[1] / 2) * unitOf(scene);
  const ground = groundNear(scene, click, half + NEAR_GROUND * unitOf(scene));
  return ground === undefined ? click : { x: click.x, y: ground - half };
}

function withPiece(scene: Scene, piece: Piece, start: Point, end: Point | undefined): Scene {
  const pattern = PATTERNS[piece];
  const unit = unitOf(scene);
  const prop = { kind: 'prop', type: pattern.type, sensor: pattern.sensor } as const;
  if (piece !== 'lift')
    return addBody(scene, {
      ...prop,
      acts: piece,
      ...figureOf(pattern, unit, end ? start : settled(scene, pattern, start), end),
    });
  const travel = USUAL_TRAVEL * unit;
  const usualEnd =
    viewOf(scene) === 'side' ? { ...start, y: start.y - travel } : { ...start, x: start.x + travel };
  const lift = addBody(scene, { ...prop, friction: 1, ...figureOf(pattern, unit, start) });
  return withPathPoints(lift, nextIdIn(scene), [end ?? tidyPoint(usualEnd)]);
}

/** A click places one of the usual size. A drag gives its size, or for a lift its way. */
export function pieceTool(piece: Piece): Tool {
  return (editor, first) => {
    const { scene } = editor;
    const start = editor.snap(first);
    const move = (pointer: Pointer): void => {
      const end = distance(pointer, first) > pointer.slack ? editor.snap(pointer) : undefined;
      editor.change(withPiece(scene, piece, start, end), [nextIdIn(scene)]);
    };
    move(first);
    return { move };
  };
}
