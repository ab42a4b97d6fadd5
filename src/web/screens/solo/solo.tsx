import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { NamedBot } from '../../../bots/spec.ts';
import { endingNamed, rulesNamed, suitedEnding } from '../../components/choices.tsx';
import { NotLoaded } from '../../components/on-demand.tsx';
import { useRedraw } from '../../state/hooks.ts';
import { loadBot, RANDOM_BOT, USUAL_OPPONENT } from '../../state/opponents.ts';
import { readProfile, USUAL_ENDING, updateProfile } from '../../state/profile.ts';
import { adoptEarlierRelease, SoloGame } from '../../state/solo-game.ts';
import { Game } from './game.tsx';
import { Reset } from './reset.tsx';
import { type Setup, SetupBar } from './setup-bar.tsx';

/** The set-up's bot. It is undefined until it has loaded, or where it has failed to. */
function useBot(
  { rules, opponent }: Setup,
  onUnknown: () => void,
): { bot: NamedBot | undefined; hasFailed: boolean } {
  const wanted = `${rules} ${opponent}`;
  const [loaded, setLoaded] = useState<{ wanted: string; bot?: NamedBot } | undefined>(undefined);
  useEffect(() => {
    if (opponent === USUAL_OPPONENT) return;
    loadBot(rulesNamed(rules), opponent).then(
      (bot) => (bot ? setLoaded({ wanted, bot }) : onUnknown()),
      () => setLoaded({ wanted }),
    );
  }, [wanted]);
  if (opponent === USUAL_OPPONENT) return { bot: RANDOM_BOT, hasFailed: false };
  const isKnown = loaded?.wanted === wanted;
  return { bot: isKnown ? loaded.bot : undefined, hasFailed: isKnown && !loaded.bot };
}

function openingSetup(): Setup {
  adoptEarlierRelease();
  const { rules, ending, opponent } = readProfile();
  return { rules, ending, opponent };
}

/** You against the computer. */
export function Solo(): JSX.Element {
  const redraw = useRedraw();
  const [setup, setSetup] = useState(openingSetup);
  const { bot, hasFailed } = useBot(setup, () => choose({ opponent: USUAL_OPPONENT }));
  const opened = useRef<{ setup: Setup; game: SoloGame; count: number } | undefined>(undefined);

  function choose(change: Partial<Setup>): void {
    const ending = change.rules
      ? suitedEnding(change.rules, setup.ending, USUAL_ENDING)
      : setup.ending;
    const chosen = { ...setup, ending, ...change };
    updateProfile(chosen);
    setSetup(chosen);
  }

  if (bot && (opened.current?.setup !== setup || opened.current.game.isStale)) {
    const game = new SoloGame(rulesNamed(setup.rules), endingNamed(setup.ending), bot);
    opened.current = { setup, game, count: (opened.current?.count ?? 0) + 1 };
  }
  return (
    <div class="columns solo">
      <SetupBar setup={setup} onChoose={choose} />
      {hasFailed && <NotLoaded />}
      {bot && opened.current && (
        <Game key={opened.current.count} game={opened.current.game} onChange={redraw} />
      )}
      <Reset onChange={redraw} />
    </div>
  );
}
