import { type Row, rowsOf, startEngines, takeTurns } from './measure.js';

export async function chaseRows(beside?: string): Promise<Row[]> {
  const engines = startEngines(
    'chase',
    {
      Flingbox: 'flingbox 1000',
      'plain planck': 'plainPlanck 1000',
      'matter-js': 'matter 1000',
      'Flingbox, 4,000': 'flingbox 4000',
      'Flingbox, resuming': 'resuming 1000',
    },
    beside,
  );
  await takeTurns(engines, 60);
  const times = await takeTurns(engines, 600);
  for (const { stop } of Object.values(engines)) stop();
  return rowsOf('1,000 enemies chase', times);
}
