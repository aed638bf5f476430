// A close call between readings of a map, as small pictures to choose from.
import { button, el } from '../../dom/elements.js';
import type { Reading } from '../../levels/guess/readings.js';
import { sceneOfMap } from '../../levels/scene-of-map.js';
import { clamp } from '../../math/point.js';
import { centerOf, type Rect } from '../../math/rect.js';
import { dot } from '../../render/art/brush.js';
import { COLORS, INK } from '../../render/art/palette.js';
import { layerKeys } from '../../scene/map-choices.js';
import type { SceneMap } from '../../scene/map.js';
import type { Scene } from '../../scene/scene.js';
import { viewOf } from '../../scene/view.js';
import type { App } from '../app.js';
import { paintScene } from '../storage/draft-picture.js';
import { attempt, choicesOf, chooseView, withoutEmpty } from './choices.js';
import { solidsPainter } from './paint-solids.js';

/** Pixels: twice the size at which a picture shows. */
const SIZE = { width: 256, height: 160 };
/** The most tiles across a picture. */
const MOST_COLUMNS = 48;
const VIEW_TITLES = { side: 'Side view', above: 'Top-down' };

/** The whole map, or of a large one the part around the start. */
function areaOf({ bounds, bodies: [player] }: Scene, map: SceneMap): Rect {
  const most = MOST_COLUMNS * (map.tileSize ?? map.cellWidth);
  const width = Math.min(bounds.width, most);
  const height = Math.min(bounds.height, (most * SIZE.height) / SIZE.width);
  return {
    x: clamp(player.x - width / 2, bounds.x, bounds.x + bounds.width - width),
    y: clamp(player.y - height / 2, bounds.y, bounds.y + bounds.height - height),
    width,
    height,
  };
}

async function paintReading(canvas: HTMLCanvasElement, map: SceneMap, reading: Reading): Promise<void> {
  const { scene } = sceneOfMap(map, '', reading.choices);
  const area = areaOf(scene, map);
  await paintScene(canvas, scene, area);
  const brush = canvas.getContext('2d');
  if (!brush) return;
  const zoom = Math.min(SIZE.width / area.width, SIZE.height / area.height);
  const middle = centerOf(area);
  brush.setTransform(zoom, 0, 0, zoom, SIZE.width / 2 - zoom * middle.x, SIZE.height / 2 - zoom * middle.y);
  brush.beginPath();
  brush.rect(area.x, area.y, area.width, area.height);
  brush.clip();
  solidsPainter(scene)(brush, area);
  const [{ x, y }] = scene.bodies;
  dot(brush, INK, x, y, 9 / zoom);
  dot(brush, COLORS.player, x, y, 6 / zoom);
}

/** Takes back what the other readings chose, and keeps the rest, such as what a layer acts as. */
function chooseReading(app: App, reading: Reading, all: Reading[]): void {
  const { scene } = app.doc;
  if (!scene.map) return;
  const layers = { ...choicesOf(app, scene.map).layers };
  for (const key of all.flatMap(({ choices }) => Object.keys(choices.layers ?? {})))
    layers[key] = withoutEmpty({ ...layers[key], solid: reading.choices.layers?.[key]?.solid });
  chooseView(app, reading.choices.view, { layers: withoutEmpty(layers) });
}

function isOpen(scene: Scene, { choices, solids }: Reading): boolean {
  const layers = scene.map?.layers ?? [];
  const now = layerKeys(layers).filter((_, at) => layers[at].type !== 'image' && layers[at].solid);
  return viewOf(scene) === choices.view && now.join() === solids.join();
}

/** The pictures are painted once. `refresh` marks the reading that is open. */
export function readingCards(
  app: App,
  map: SceneMap,
  readings: Reading[],
): { root: HTMLElement; refresh(): void } {
  const cards = readings.map((reading) => {
    const title = VIEW_TITLES[reading.choices.view];
    const solids = reading.solids.length ? `Solid: ${reading.solids.join(', ')}` : 'Nothing is solid';
    const canvas = el('canvas', SIZE);
    app.notices.follow(paintReading(canvas, map, reading));
    const card = button('', () => attempt(app, () => chooseReading(app, reading, readings)), {
      class: 'fb-reading',
      title: `Read the map this way. ${solids}`,
      'aria-label': `${title}. ${solids}`,
    });
    card.append(canvas, el('b', {}, title), el('small', {}, solids));
    return card;
  });
  const root = el(
    'div',
    'fb-choice',
    el('b', {}, 'Which is your game?'),
    el('small', {}, 'The map can be read in more than one way. Solids are red, and the start is blue.'),
    el('div', 'fb-readings', ...cards),
  );
  return {
    root,
    refresh: () =>
      cards.forEach((card, at) =>
        card.setAttribute('aria-pressed', String(isOpen(app.doc.scene, readings[at]))),
      ),
  };
}
