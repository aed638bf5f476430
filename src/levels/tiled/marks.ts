import type { Json } from '../../encoding/plain-data.js';
import type { Item } from '../item.js';

export type Data = Record<string, Json>;

/** Tiled 1.9 called it `class`, and every other version `type`. */
export function classOf(item: Item): string {
  return item.text('class') || item.text('type');
}

/** A class and properties as a scene's map keeps them. */
export function authored(className: string, data: Data): { class?: string; data?: Data } {
  return {
    ...(className && { class: className.slice(0, 200) }),
    ...(Object.keys(data).length > 0 && { data }),
  };
}
