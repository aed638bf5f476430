import type { Entity } from '../rules/entity.js';
import { Simulation } from '../rules/simulation.js';
import { type LevelRequest, openAsPlayed, printWarnings } from './open.js';

const COLUMNS = ['id', 'kind', 'x', 'y', 'angle', 'vx', 'vy', 'hp'] as const;

function table(entities: Entity[]): string {
  const cell = (value: string | number | undefined): string =>
    typeof value === 'number' ? String(Number(value.toFixed(2))) : (value ?? '');
  const rows = [[...COLUMNS], ...entities.map((entity) => COLUMNS.map((column) => cell(entity[column])))];
  const widths = COLUMNS.map((_, at) => rows.reduce((most, row) => Math.max(most, row[at].length), 0));
  return rows
    .map((row) =>
      row
        .map((text, at) => text.padStart(widths[at]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export async function run(request: LevelRequest, ticks: number, json: boolean): Promise<void> {
  const { level } = await openAsPlayed(request);
  printWarnings(level);
  const simulation = new Simulation(level.scene);
  while (simulation.tick < ticks) simulation.step();
  const hash = simulation.hash();
  const entities = simulation.entities();
  console.log(
    json
      ? JSON.stringify({ tick: ticks, hash, entities }, null, 2)
      : `tick ${ticks}, hash ${hash}\n${table(entities)}`,
  );
}
