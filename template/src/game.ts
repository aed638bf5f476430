// What the page and the tests share.
import { combo } from './combo.js';

/** In the order of play. They lie in public/, and Tiled edits them. */
export const levels = ['levels/meadow.tmx', 'levels/keep.tmx'];

export const rules = [combo];
