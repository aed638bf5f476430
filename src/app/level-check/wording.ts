// What a check has found, in words.
import type { Objective } from '../../route/coverage.js';
import { TICKS_PER_SECOND } from '../../sim/tick.js';
import type { Findings } from './check.js';

export type Verdict = { tone: 'plain' | 'good' | 'doubtful' | 'bad'; title: string; detail: string };

const NO_PROOF = 'That is no proof: a player may find a way that the search did not.';
const LIST = new Intl.ListFormat('en-GB');

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

function playTimeOf(ticks: number): string {
  const seconds = Math.round(ticks / TICKS_PER_SECOND);
  return seconds < 120 ? counted(seconds, 'second') : counted(Math.round(seconds / 60), 'minute');
}

function listOf(missed: Objective[]): string {
  const acts: Objective['acts'][] = ['goal', 'key', 'pickup'];
  return LIST.format(
    acts.flatMap((act) => {
      const count = missed.filter(({ acts }) => acts === act).length;
      return count ? counted(count, act) : [];
    }),
  );
}

function progressOf({ phase, ticks }: Findings): string {
  const played = `${playTimeOf(ticks)} of play`;
  if (phase === 'searching') return `Tried ${played} so far.`;
  if (phase === 'cancelled') return `The search was cancelled after ${played}.`;
  if (phase === 'found') return `The search stopped at its first win, after ${played}.`;
  return `The search ran out of ${phase === 'places' ? 'places to try' : phase} after ${played}.`;
}

function titleOf({ phase, recording }: Findings, canBeWon: boolean): string {
  if (recording) return `This level can be won, in ${(recording.ticks / TICKS_PER_SECOND).toFixed(1)} s`;
  if (phase === 'searching') return 'Checking this level…';
  if (phase === 'cancelled') return 'The check is not finished';
  return canBeWon ? 'Found no way to win' : 'This scene has nothing to win by';
}

/** `canBeWon` is whether the scene has a goal or a target, or rules that could end it. */
export function verdictOf(findings: Findings, canBeWon: boolean): Verdict {
  const { phase, recording, nearest, missed, failure = '' } = findings;
  if (phase === 'failed') return { tone: 'bad', title: 'This level could not be checked', detail: failure };
  const title = titleOf(findings, canBeWon);
  if (phase === 'searching')
    return { tone: recording ? 'good' : 'plain', title, detail: progressOf(findings) };

  const lacksRoute = canBeWon && !recording;
  const isCancelled = phase === 'cancelled';
  const sentences = [
    !canBeWon && 'The shading shows what was reached.',
    missed.length > 0 && `Not reached${isCancelled ? ' yet' : ''}: ${listOf(missed)}.`,
    // Something that was touched without a win, such as one target of many, has no gap to tell of.
    lacksRoute && !!nearest?.distance && `The nearest try fell ${Math.ceil(nearest.distance)} px short.`,
    progressOf(findings),
    !isCancelled && (lacksRoute || missed.length > 0) && NO_PROOF,
  ];
  const detail = sentences.filter((sentence) => sentence).join(' ');
  if (lacksRoute || missed.length) return { tone: 'doubtful', title, detail };
  return { tone: recording ? 'good' : 'plain', title, detail };
}
