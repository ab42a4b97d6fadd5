import { join } from 'node:path';
import { readBotList } from '../../arena/bot-list.ts';
import { Journal } from '../../arena/journal.ts';
import { addTotals, emptyTotals, type PairingTotals } from '../../arena/pairing-totals.ts';
import { type Entrant, type Plan, pairingsOf, type Task, tasksOf } from '../../arena/plan.ts';
import { reportOf } from '../../arena/report.ts';
import { resultsOf } from '../../arena/standings.ts';
import { describeBotForfeit } from '../../bots/bot.ts';
import { CATALOGUE } from '../../bots/catalogue.ts';
import { preflight } from '../../bots/outside/preflight.ts';
import { parseAnyBot } from '../../bots/outside/spec.ts';
import type { NamedBot } from '../../bots/spec.ts';
import { JankenError } from '../../common/errors.ts';
import { itemAt } from '../../common/lists.ts';
import { freshSeed } from '../../common/random.ts';
import { runInWorkers } from '../../system/worker-pool.ts';
import { withUniqueNames } from '../../text/names.ts';
import { formatCount, parseCount } from '../../text/numbers.ts';
import { plural } from '../../text/words.ts';
import { outsideFrom, workersFrom } from '../args/bots.ts';
import { endingFrom, loadRules, seedFrom } from '../args/values.ts';
import type { Context } from '../context.ts';
import { checkOutput, writeOutput } from '../output-file.ts';
import { Progress } from '../terminal/progress.ts';
import { describePlan, replayCommand, showResults } from '../views/arena.ts';

const MAX_BOTS = 1000;

export async function run(context: Context): Promise<void> {
  const { flags, out, log, stop } = context;
  checkOutput(context, 'report');
  checkOutput(context, 'resume');
  const journal = flags.resume === undefined ? undefined : await Journal.open(flags.resume);
  const { plan, bots } = await planFrom(context, journal?.seed);
  if (flags.replay !== undefined) {
    if (flags.seed === undefined && !journal?.seed)
      throw new JankenError('--replay needs the --seed that the tournament printed.');
    return out.verbatim(replayCommand(plan, flags));
  }

  stop.catchSignals();
  for (const bot of bots) {
    const forfeit = await stop.until(preflight(bot, plan.rules, plan.ending));
    for (const line of forfeit ? describeBotForfeit(bot.name, forfeit) : []) log.warn(line);
    await log.flush();
    if (stop.requested) return;
  }
  const totals = await play(context, plan, journal);
  if (!totals) return;

  const results = resultsOf(plan, totals);
  const summary = describePlan(plan);
  showResults(context, results, summary, plan.rules);
  if (flags.report !== undefined) writeOutput(flags.report, reportOf(results, summary, plan.rules));
}

async function planFrom(
  { operands, flags, log }: Context,
  earlierSeed?: string,
): Promise<{ plan: Plan; bots: NamedBot[] }> {
  const rules = await loadRules(flags.rules, log);
  const outside = outsideFrom(flags, false);
  const parse = (typed: string): NamedBot => parseAnyBot(rules, typed, outside);
  const builtIn = (): NamedBot[] => CATALOGUE.map(({ name }) => parse(name));
  const listed = (path: string): NamedBot[] =>
    path === 'built-in' ? builtIn() : readBotList(path, parse);
  const named = operands.length > 0 ? operands.map(parse) : builtIn();
  const field = flags.against === undefined ? null : listed(flags.against);
  if (!field && named.length < 2)
    throw new JankenError(
      'A round robin takes two bots or more. Name another, or add --against built-in.',
    );
  if (Math.max(named.length, field?.length ?? 0) > MAX_BOTS)
    throw new JankenError(`A side may have at most ${formatCount(MAX_BOTS)} bots.`);
  const enter = (bots: NamedBot[]): Entrant[] =>
    withUniqueNames(bots).map(({ name, spec, isOutside = false }) => ({ name, spec, isOutside }));
  const plan = {
    rules,
    ending: endingFrom(flags),
    seed: seedFrom(flags) ?? earlierSeed ?? freshSeed(),
    matches: parseCount(flags.matches ?? '', '--matches', { max: 1e9 }),
    moveMs: outside.moveMs,
    entrants: enter(named),
    field: field && enter(field),
  };
  return { plan, bots: [...named, ...(field ?? [])] };
}

/** Every pairing's totals, or nothing if the run was stopped first. */
async function play(
  { flags, log, stop }: Context,
  plan: Plan,
  journal: Journal | undefined,
): Promise<PairingTotals[] | undefined> {
  const totals = pairingsOf(plan).map(emptyTotals);
  await journal?.resume(plan, totals);
  const [total, resumed] = [
    totals.length * plan.matches,
    totals.reduce((sum, { matches }) => sum + matches, 0),
  ];
  const progress = new Progress(log);
  let done = resumed;
  function* remaining(): Generator<Task> {
    for (const task of tasksOf(plan)) if (!journal?.has(task)) yield task;
  }
  const outside = outsideFrom(flags, false);
  await runInWorkers<Task, PairingTotals>({
    file: join(outside.folder, 'arena-worker.cjs'),
    job: { plan, outside },
    tasks: remaining(),
    workers: workersFrom(flags),
    signal: stop.asSignal(),
    onResult(task, part) {
      journal?.note(task, part);
      addTotals(itemAt(totals, task.pairing), part);
      done += part.matches;
      progress.update(done, total, resumed);
    },
  });
  await progress.clear();
  if (done === total) return totals;
  const wayOn = journal
    ? 'The same command goes on from here.'
    : 'With --resume FILE, a run can go on where it stopped.';
  log.say(`Stopped after ${formatCount(done)} of ${plural(total, 'match')}. ${wayOn}`);
  return undefined;
}
