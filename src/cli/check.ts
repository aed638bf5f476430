import { loadLevel } from '../levels/load-level.js';
import { reportOn, RULE_TEXTS } from '../levels/report.js';
import { readFromDisk } from './files.js';

export async function check(file: string, json: boolean): Promise<void> {
  const { scene, warnings } = await loadLevel(file, readFromDisk);
  const report = reportOn(scene);
  if (json) return console.log(JSON.stringify({ ...report, warnings }, null, 2));
  const { rule, ...counts } = report;
  for (const [name, count] of Object.entries(counts)) console.log(`${name.padEnd(13)}${count}`);
  console.log(`${'rule'.padEnd(13)}${rule}: ${RULE_TEXTS[rule]}`);
  for (const warning of warnings) console.log(`${'warning'.padEnd(13)}${warning}`);
}
