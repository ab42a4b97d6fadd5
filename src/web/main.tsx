import { type JSX, render } from 'preact';
import { useEffect } from 'preact/hooks';
import { HandArt } from './components/hand-art.tsx';
import { onDemand } from './components/on-demand.tsx';
import { useRedraw } from './state/hooks.ts';
import { readProfile, updateProfile } from './state/profile.ts';

// A guest needs no bots, and a lone player no room.
const Join = onDemand(async () => (await import('./screens/join.tsx')).Join);
const NewRoom = onDemand(async () => (await import('./screens/home.ts')).NewRoom);
const Solo = onDemand(async () => (await import('./screens/home.ts')).Solo);
const Watch = onDemand(async () => (await import('./screens/home.ts')).Watch);

const TABS = [
  { hash: '#play', label: 'Play', title: 'Play the computer', Screen: Solo },
  { hash: '#friends', label: 'Friends', title: 'Open a room', Screen: NewRoom },
  { hash: '#watch', label: 'Watch', title: 'Watch two computers', Screen: Watch },
] as const;

function App(): JSX.Element {
  const redraw = useRedraw();
  useEffect(() => window.addEventListener('popstate', redraw), []);
  const isRoom = !location.pathname.endsWith('/');
  const tab = TABS.find(({ hash }) => hash === location.hash) ?? TABS[0];
  const title = isRoom ? 'Room' : tab.title;
  document.title = `${title} · janken`;
  return (
    <>
      <header class="masthead">
        <a class="brand" href={isRoom ? undefined : './'}>
          <HandArt name="scissors" />
          janken
        </a>
        {!isRoom && (
          <nav aria-label="Ways to play">
            {TABS.map(({ hash, label }) => (
              <a key={hash} href={hash} aria-current={hash === tab.hash ? 'page' : undefined}>
                {label}
              </a>
            ))}
          </nav>
        )}
      </header>
      <main>
        <h1 class="unseen">{title}</h1>
        {isRoom ? <Join key={location.pathname} /> : <tab.Screen />}
      </main>
      <footer>
        <label>
          <input
            type="checkbox"
            defaultChecked={readProfile().shortcuts}
            onChange={(event) => updateProfile({ shortcuts: event.currentTarget.checked })}
          />
          Keys: a hand’s letter or number plays it, and ? shows the rules
        </label>
      </footer>
    </>
  );
}

render(<App />, document.getElementById('app') ?? document.body);
