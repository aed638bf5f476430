import { arena } from './arena.js';
import { horde } from './horde.js';
import { polygons } from './polygons.js';
import { vast } from './vast.js';
import { rooms } from './rooms.js';
import { yard } from './yard.js';

export const SCENE_MAKERS = { arena, yard, rooms, horde, vast, polygons };
