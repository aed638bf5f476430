// What a map may hold that is not shown as Tiled shows it.
import type { Content } from './area.js';
import type { Warnings } from './warnings.js';

const LAYER_TYPES = ['tilelayer', 'objectgroup', 'imagelayer'];
/** These mix with all that is behind them. The others need layers that scroll as they do. */
const FREE_BLENDS = [undefined, 'add', 'multiply', 'screen'];

export function noteUnsupported(contents: Content[], warnings: Warnings): void {
  const motions = new Set<string>();
  let hasFreeBlend = false;
  for (const { source, layer } of contents) {
    const { item, blend, parallax, visible } = source;
    const name = `"${layer.name}"`;
    if (!LAYER_TYPES.includes(item.text('type')))
      warnings.add('Layers of an unknown type are left out', name);
    if (!visible) continue;
    const mode = item.text('mode').slice(0, 60);
    if (mode && mode !== 'normal' && mode !== blend)
      warnings.add(`The blend mode "${mode}" is not supported, and is drawn as normal`, name);
    motions.add(`${parallax.x},${parallax.y}`);
    if (FREE_BLENDS.includes(blend)) hasFreeBlend ||= !!blend;
    else if (motions.size > 1 || hasFreeBlend)
      warnings.add(
        `The blend mode "${blend}" does not reach past a layer with other parallax, or one that adds, multiplies or screens`,
        name,
      );
    if (layer.objects.some(({ form }) => form === 'text'))
      warnings.add('Text objects are not drawn, in the layers', name);
  }
}
