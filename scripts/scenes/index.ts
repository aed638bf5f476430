import { arena } from './arena.js';
import { rooms } from './rooms.js';
import { yard } from './yard.js';

export const SCENE_MAKERS = { arena, yard, rooms };
