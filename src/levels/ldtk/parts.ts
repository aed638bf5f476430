// Where a project's levels lie, and which of them can be open together.
import { boundsOf, cornersOf, type Rect } from '../../math/rect.js';
import { MAX_CELLS } from '../../scene/fields.js';
import { layerKeys } from '../../scene/map-choices.js';
import { MAX_LEVELS } from '../../scene/map.js';
import type { Item } from '../item.js';

/** Its rectangle is in world pixels. */
export type PlacedLevel = Rect & { name: string; item: Item };
type Part = { name: string; levels: PlacedLevel[] };

type Group = Part & { depth: number; area: Rect };

export function areaOf(rects: Rect[]): Rect {
  return boundsOf(rects.flatMap(cornersOf));
}

/** Levels that only touch do not. */
function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The linear layouts keep no positions, so their levels go edge to edge, in order. */
function placeLevels(world: Item): PlacedLevel[] {
  const layout = world.text('worldLayout');
  const ends = new Map<number, number>();
  return world.list('levels', 'level').map((item, at) => {
    const name = item.text('identifier').slice(0, 200) || `Level ${at + 1}`;
    const level = { name, item, width: item.count('pxWid', 1), height: item.count('pxHei', 1) };
    if (!layout.startsWith('Linear'))
      return { ...level, x: Math.round(item.number('worldX', 0)), y: Math.round(item.number('worldY', 0)) };
    const isRow = layout === 'LinearHorizontal';
    const depth = item.number('worldDepth', 0);
    const start = ends.get(depth) ?? 0;
    ends.set(depth, start + (isRow ? level.width : level.height));
    return { ...level, x: isRow ? start : 0, y: isRow ? 0 : start };
  });
}

/** Each level joins the first group at its depth that has room for it. The groups at depth 0 come first. */
function groupsOf(levels: PlacedLevel[], longest: number): Group[] {
  const groups: Group[] = [];
  for (const level of levels) {
    const depth = level.item.number('worldDepth', 0);
    const peers = groups.filter((group) => group.depth === depth);
    const home = peers.find((group) => {
      if (group.levels.some((other) => overlap(other, level))) return false;
      const { width, height } = areaOf([group.area, level]);
      return Math.max(width, height) <= longest;
    });
    if (home) {
      home.levels.push(level);
      home.area = areaOf([home.area, level]);
      continue;
    }
    const name = peers.length ? `depth ${depth}, from ${level.name}` : `depth ${depth}`;
    groups.push({ name, levels: [level], depth, area: level });
  }
  return groups.sort((a, b) => Math.abs(a.depth) - Math.abs(b.depth));
}

/** `groups` hold every level once. `singles` hold one each. `cell` is in pixels. */
function partsOf(project: Item, cell: number): { groups: Part[]; singles: Part[] } {
  const worlds = [project, ...project.list('worlds', 'world')]
    .map((world) => ({ name: world.text('identifier') || 'World', levels: placeLevels(world) }))
    .filter(({ levels }) => levels.length);
  if (!worlds.length) throw project.refuse('the project has no levels');
  if (worlds.flatMap(({ levels }) => levels).length > MAX_LEVELS)
    throw project.refuse(`the project has more than the limit of ${MAX_LEVELS} levels`);

  const groups = worlds.flatMap((world) =>
    groupsOf(world.levels, MAX_CELLS * cell).map(({ name, levels }, at) => ({
      // The first keeps the world's name, so that a choice of it outlasts the adding of a depth.
      name: at ? `${world.name}, ${name}` : world.name,
      levels,
    })),
  );
  const singles = worlds.flatMap((world) =>
    world.levels.map((level) => ({ name: `${world.name}/${level.name}`, levels: [level] })),
  );
  const names = layerKeys([...groups, ...singles]);
  const named = [...groups, ...singles].map((part, at) => ({ ...part, name: names[at] }));
  return { groups: named.slice(0, groups.length), singles: named.slice(groups.length) };
}

/** The levels of the part named `chosen`, or else of the first, with the names of all the parts. */
export function choosePart(
  project: Item,
  cell: number,
  chosen: string | undefined,
  warnings: Set<string>,
): { levels: PlacedLevel[]; parts: { names: string[]; open: string } } {
  const { groups, singles } = partsOf(project, cell);
  const all = [...groups, ...singles];
  const part = all.find(({ name }) => name === chosen) ?? all[0];
  if (chosen !== undefined && chosen !== part.name)
    warnings.add(`The choice of the part "${chosen}" no longer applies: the project has no such part.`);
  if (chosen !== part.name && groups.length > 1) {
    const others = groups.slice(1, 6).map(({ name }) => `"${name}"`);
    const more = groups.length > 6 ? ` and ${groups.length - 6} more` : '';
    warnings.add(
      `The project's levels do not fit in one scene, so "${part.name}" is open. The Level panel offers ${others.join(', ')}${more}.`,
    );
  }
  // A project of one level offers no choice.
  const names = singles.length > 1 ? all.map(({ name }) => name) : [];
  return { levels: part.levels, parts: { names, open: part.name } };
}
