import { mountGame } from 'flingbox/game';
import scene from './still.json' with { type: 'json' };

globalThis.flingbox = await mountGame(globalThis.document.body, { scene });
