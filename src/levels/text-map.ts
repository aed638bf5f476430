import { FlingboxError } from '../error.js';
import { createScene } from '../scene/parse.js';
import { MAX_CELLS } from '../scene/fields.js';
import { MAX_BODIES, type Scene, type SceneSource } from '../scene/scene.js';
import { STANDARD_TILE } from '../scene/layout.js';
import { writeRow } from '../scene/tiles.js';
import { Cell } from '../tiles/grid.js';
import { splitLines } from '../encoding/text.js';

const CELLS: Record<string, number | undefined> = {
  '#': Cell.wall,
  T: Cell.tree,
  t: Cell.tree,
  '.': Cell.ground,
  ' ': Cell.ground,
  // Maps pasted from web pages and word processors carry no-break spaces.
  '\u00a0': Cell.ground,
};

const BODIES = {
  P: { kind: 'player' },
  E: { kind: 'enemy' },
  O: { kind: 'prop', shape: { type: 'circle', radius: 20 }, bounce: 0.6 },
  B: { kind: 'prop', shape: { type: 'box', width: 40, height: 40 } },
} as const;

/** Comments and blank lines included. */
const MAX_LINES = 1_000_000;

type Line = { text: string; number: number };

function mapLines(text: string, path: string): Line[] {
  const all = splitLines(text, MAX_LINES + 1);
  if (all.length > MAX_LINES) throw new FlingboxError(`${path}: more than the limit of ${MAX_LINES} lines`);
  const lines = all
    .map((line, at) => ({ text: line.trimEnd(), number: at + 1 }))
    .filter((line) => !line.text.trimStart().startsWith('//'));
  const first = lines.findIndex((line) => line.text);
  if (first < 0) throw new FlingboxError(`${path}: the file holds no map`);
  return lines.slice(first, lines.findLastIndex((line) => line.text) + 1);
}

/** One character is one tile, seen from above. */
export function readTextMap(text: string, path: string, name: string): Scene {
  const lines = mapLines(text, path);
  const columns = lines.reduce((most, line) => Math.max(most, line.text.length), 0);
  const bodies: NonNullable<SceneSource['bodies']> = [];
  let playerLine: number | undefined;

  const rows = lines.map((line, row) => {
    const cells = new Uint8Array(Math.min(columns, MAX_CELLS));
    for (let column = 0; column < line.text.length; column++) {
      const cell = CELLS[line.text[column]];
      const fits = column < MAX_CELLS && row < MAX_CELLS;
      if (cell !== undefined && fits) {
        cells[column] = cell;
        continue;
      }
      const refuse = (cause: string): FlingboxError =>
        new FlingboxError(`${path}, line ${line.number}, column ${column + 1}: ${cause}`);
      if (!fits) throw refuse(`the map is larger than the limit of ${MAX_CELLS} x ${MAX_CELLS} cells`);
      const [character] = line.text.slice(column, column + 2);
      const letter = character.toUpperCase();
      if (!(letter in BODIES)) {
        throw refuse(`${JSON.stringify(character)} is not a map character. Use # T . P E O B or a space`);
      }
      if (letter === 'P' && playerLine) throw refuse(`a second player; the first is on line ${playerLine}`);
      if (letter === 'P') playerLine = line.number;
      if (bodies.length === MAX_BODIES) throw refuse(`more than the limit of ${MAX_BODIES} bodies`);
      const [x, y] = [(column + 0.5) * STANDARD_TILE, (row + 0.5) * STANDARD_TILE];
      bodies.push({ id: bodies.length + 1, ...BODIES[letter as keyof typeof BODIES], x, y });
    }
    return writeRow(cells);
  });

  const bounds = { x: 0, y: 0, width: columns * STANDARD_TILE, height: rows.length * STANDARD_TILE };
  return createScene({ name, bounds, tiles: { size: STANDARD_TILE, rows }, bodies });
}
