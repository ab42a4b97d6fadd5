import { useEffect, useState } from 'preact/hooks';

let answer: Promise<boolean> | undefined;

async function ask(): Promise<boolean> {
  try {
    return (await (await fetch('health')).json()).oneRoom !== true;
  } catch {
    answer = undefined;
    return true;
  }
}

/** Whether our server opens rooms, as a host's own behind a tunnel does not. Undefined at first. */
export function useOpensRooms(isAsked = true): boolean | undefined {
  const [opensRooms, setOpensRooms] = useState<boolean | undefined>(undefined);
  useEffect(() => {
    if (!isAsked) return;
    answer ??= ask();
    void answer.then(setOpensRooms);
  }, [isAsked]);
  return opensRooms;
}
