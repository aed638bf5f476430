import { arena } from './arena.js';
import { horde } from './horde.js';
import { polygons } from './polygons.js';
import { vast } from './vast.js';
import { machines } from './machines.js';
import { rooms } from './rooms.js';
import { skyway } from './skyway.js';
import { slingshot } from './slingshot.js';
import { yard } from './yard.js';

export const SCENE_MAKERS = { arena, yard, machines, rooms, skyway, slingshot, horde, vast, polygons };
