import { mountSandbox } from 'flingbox/app';

const rules = [{ name: 'my rule' }];
globalThis.flingbox = await mountSandbox(globalThis.document.body, { scene: 'platformer', rules });
