import { explain } from '../levels/guess/explain.js';
import { reportOn, RULE_TEXTS } from '../levels/report.js';
import { type LevelRequest, openAsPlayed } from './open.js';

function print(name: string, value: string | number, reason?: string): void {
  console.log(`${name.padEnd(13)}${value}${reason ? `: ${reason}` : ''}`);
}

export async function check(request: LevelRequest, json: boolean): Promise<void> {
  const { level, outsidePictures } = await openAsPlayed(request);
  const { scene, warnings } = level;
  const report = reportOn(scene);
  const explanation = explain(scene);
  if (json)
    return console.log(
      JSON.stringify(
        { ...report, ...explanation, ...(outsidePictures.length && { outsidePictures }), warnings },
        null,
        2,
      ),
    );
  const { rule, ...counts } = report;
  const { view, start, enemies, layers, proposedActs, reasons } = explanation;
  for (const [name, count] of Object.entries(counts)) print(name, count);
  print('rule', rule, RULE_TEXTS[rule]);
  for (const { name, is, reason } of layers) print('layer', `"${name}" ${is}`, reason);
  print('view', view, reasons.view);
  if (start) print('start', `${Math.round(start.x)}, ${Math.round(start.y)}`, reasons.start);
  print('enemies', enemies, reasons.enemies);
  if (reasons.hero) print('hero', `radius ${scene.player.radius.toFixed(1)} px`, reasons.hero);
  for (const { of, name, acts, reason } of proposedActs)
    print('proposed', `${of} "${name}" as ${acts}`, reason);
  for (const path of outsidePictures) print('picture', path, 'from outside the level’s folder');
  for (const warning of warnings) print('warning', warning);
}
