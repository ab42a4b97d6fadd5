import type { JSX } from 'preact';

interface Look {
  readonly colour: string;
  /** Ears behind the head, and what is worn over it. */
  readonly behind?: string;
  readonly over?: string;
  /** Eyes and mouth. A stroke of no length is a dot. */
  readonly lines: string;
}

const ROBOT: Look = {
  colour: '#c9cfe0',
  behind: 'M20 10V5m-2-2h4v3h-4z',
  lines: 'M14 20v2m12-2v2M15 29h10',
};

const LOOKS = new Map<string, Look>(
  Object.entries({
    random: { colour: '#fff', lines: 'M13 17v.5m14-.5v.5M20 23v.5M14 29q6 5 12-1' },
    copy: {
      colour: '#ffb45e',
      behind: 'M7 16V3l11 8m4 0 11-8v13',
      lines: 'M14 20v2m12-2v2M15 28q2.5 3 5-1 2.5 4 5 1M2 25l7 1m22 0 7-1',
    },
    frequency: {
      colour: '#9fdcb4',
      over: 'M9 17h9v8H9zm13 0h9v8h-9z',
      lines: 'M14 21v.1m12-.1v.1M18 20h4M17 31h6',
    },
    markov: {
      colour: '#9cc3ff',
      over: 'M6 13Q8 3 20 3t14 10h4v2H2v-2z',
      lines: 'M12 22h4m8 0h4M17 31q5 1 8-3',
    },
    mindreader: {
      colour: '#cfa8ff',
      over: 'M12 13q8-9 16 0-8 8-16 0',
      lines: 'M20 12v1M11 23q3 3 6 0m6 0q3 3 6 0M17 31q3 2 6 0',
    },
    champion: {
      colour: '#ffcf5c',
      over: 'M8 13 6 2l8 5 6-6 6 6 8-5-2 11z',
      lines: 'm11 19 6 3m12-3-6 3M13 28q7 7 14 0',
    },
  }),
);

/** A bot's face. Its name stands beside it. */
export function Face({ spec }: { spec: string }): JSX.Element {
  const { colour, behind, over, lines } = LOOKS.get(spec) ?? ROBOT;
  return (
    <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
      <path d={behind} fill={colour} />
      <rect x="5" y="9" width="30" height="29" rx="11" fill={colour} />
      <path d={over} fill="#fff" />
      <path d={lines} fill="none" stroke-width="2.6" />
    </svg>
  );
}
