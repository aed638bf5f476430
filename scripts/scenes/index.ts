import { arena } from './arena.js';
import { yard } from './yard.js';

export const SCENE_MAKERS = { arena, yard };
