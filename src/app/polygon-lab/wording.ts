// What the lab says about its state.
import type { PolygonLab } from './lab.js';
import { NAMES } from './outline.js';
import type { StoredPair } from './stored-outlines.js';
import type { Verdict } from './verdict.js';

const HINTS = {
  move: 'Press or drag anywhere to move B by its marker. The handles move A and turn either.',
  corners: 'Drag a corner to move it. Press an edge to add one.',
  remove: 'Press a corner to remove it. An outline keeps at least three.',
};

export function hintFor({ sketch, tool }: PolygonLab): string {
  return sketch ? 'Press to place corners, or drag to draw freehand. End on the first corner.' : HINTS[tool];
}

export function savedTitle({ pair: [a, b], savedAt }: StoredPair): string {
  const corners = `${a.points.length} and ${b.points.length} corners`;
  const time = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'short', timeStyle: 'short' });
  return savedAt ? `${corners}, ${time}` : corners;
}

export function answerOf(overlap: boolean | undefined): string {
  if (overlap === undefined) return 'No verdict';
  return overlap ? 'Overlap' : 'Apart';
}

export function exactDetail({ faults, exact, sharedArea, failure }: Verdict): string {
  const at = faults.findIndex(Boolean);
  const fault = faults[at];
  if (fault) return `${NAMES[at]} ${fault.cause} at ${Math.round(fault.at.x)}, ${Math.round(fault.at.y)}`;
  if (!exact) return 'No point is shared';
  if (failure !== undefined) return `The shared region could not be worked out: ${failure}`;
  return sharedArea
    ? `${sharedArea.toLocaleString('en', { maximumSignificantDigits: 4 })} px² shared`
    : 'They touch';
}

export function shortcutDetail({ exact, shortcut, cornersInside: { length } }: Verdict): string {
  if (shortcut === undefined) return 'Needs two simple outlines';
  if (shortcut !== exact) return 'Wrong: no corner is inside';
  return `${length || 'No'} ${length > 1 ? 'corners are' : 'corner is'} inside`;
}
