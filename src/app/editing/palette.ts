// The edit bar's game pieces.
import { el } from '../../dom/elements.js';
import type { Piece } from '../../editor/tools/pieces.js';
import { drawingOfAct, paintActIcon } from '../../render/art/acts.js';
import { type Brush, dot, line, stroke } from '../../render/art/brush.js';
import { COLORS } from '../../render/art/palette.js';
import { ACTS } from '../../scene/body.js';

type Entry = Piece | 'path';

export const PALETTE: readonly Entry[] = [...ACTS, 'lift', 'path'];
/** The canvas's pixels, which are twice as many as it shows. */
const ICON_SIZE = 48;

const TIPS: Record<Entry, string> = {
  pickup: 'A coin, which adds to the score',
  hazard: 'Spikes, which hurt. Drag for a row of them',
  checkpoint: 'The player comes back here after a fall or a death',
  goal: 'Touching it wins the game',
  key: 'It opens the doors that have the same key',
  door: 'It opens to a player who has its key, or by a switch',
  ladder: 'Up and down climb it. Drag for its height',
  spring: 'It throws what touches it',
  breakable: 'A hard hit breaks it',
  target: 'Breaking the last one wins the game',
  water: 'Light things float in it, and characters swim. Drag for a pool',
  conveyor: 'A belt, which carries what lies on it. Drag for its length',
  switch: 'While something is on it, the doors that have the same key are open',
  bomb: 'A hard hit, a bullet or another blast sets it off',
  lift: 'A moving platform. Drag from where it starts to where it goes',
  path: 'Drag from a body to draw its path, or click to add a point to the selected one’s',
};

function paintIcon(brush: Brush, entry: Entry): void {
  if (entry !== 'lift' && entry !== 'path') return paintActIcon(brush, entry, ICON_SIZE);
  brush.translate(ICON_SIZE / 2, ICON_SIZE / 2);
  if (entry === 'lift') return drawingOfAct({ shape: { type: 'box', width: 44, height: 16 } }).paint(brush);
  line(brush, -15, 14, -6, -10, 15, -14);
  stroke(brush, COLORS.wallFace, 4, [5, 6]);
  dot(brush, COLORS.coral, -15, 14, 6);
  dot(brush, COLORS.coral, 15, -14, 6);
}

export function dressPaletteButton(button: HTMLElement, entry: Entry): void {
  const icon = el('canvas', { width: ICON_SIZE, height: ICON_SIZE, 'aria-hidden': 'true' });
  paintIcon(icon.getContext('2d') as Brush, entry);
  button.classList.add('fb-piece');
  button.title = TIPS[entry];
  button.prepend(icon);
}
