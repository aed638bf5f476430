// One engine in a process of its own, so that no library can slow another down through the compiler.
import * as chase from './chase-engines.js';
import { timeOf } from './measure.js';
import * as pile from './pile-engines.js';

const [group, name, argument] = process.argv.slice(2);
const engine = await { chase, pile }[group][name](Number(argument));

process.on('message', (steps: number) => {
  const times = Array.from({ length: steps }, () => timeOf(engine.step));
  process.send?.(steps ? times : engine.poses());
});
