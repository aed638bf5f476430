import { mountGame } from 'flingbox/game';
import scene from './still.json' with { type: 'json' };

mountGame(globalThis.document.body, { scene }).then((game) => (globalThis.flingbox = game));
