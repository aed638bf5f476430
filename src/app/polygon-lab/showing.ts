import type { OpenDocument } from '../document/open-document.js';

/** The lab covers the world for as long as its built-in scene is open. */
export function showsPolygonLab(doc: OpenDocument): boolean {
  return doc.builtIn === 'polygons';
}
