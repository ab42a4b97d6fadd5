import { expect, test } from 'vitest';
import { correspondent } from '../support/by-message.ts';
import { jankenJson } from '../support/janken.ts';
import { openRoom, serve } from '../support/online.ts';
import { personAt, startFirefox, startWebKit } from '../support/other-browsers.ts';
import { describeWith } from '../support/programs.ts';

for (const [program, start] of [
  ['firefox-esr', startFirefox],
  ['WebKitWebDriver', startWebKit],
]) {
  describeWith(program, `the page under ${program}`, (found) => {
    test('plays the computer, a room and a message, and keeps its score', async () => {
      const [{ url }, browser] = await Promise.all([serve(), start(found)]);
      const bo = personAt(browser);
      await bo.goto(url);
      await bo.tap('Opponent');
      await bo.tap('More opponents');
      await bo.tap('Rock bot');
      await bo.tap('paper');
      await bo.sees('You win!Paper covers rock.');
      await bo.tap('Fair: round 1');
      await bo.sees('It fits');
      await bo.goto(`${url}index.html`);
      await bo.sees(/Wins1Losses0.*Rock bot/);
      await bo.press('s');
      await bo.sees('Wins1Losses1');
      expect(await bo.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true);

      const link = await openRoom(url);
      await bo.goto(link);
      await bo.tap('Take a seat');
      await bo.sees('In the room: 1 of 2');
      const playing = jankenJson(['join', link, '--bot', 'scissors']);
      await bo.tap('rock');
      const [{ fingerprint }] = await playing;
      await bo.sees(new RegExp(`You win the match!.*${fingerprint}`));

      const ann = correspondent('Ann');
      await bo.goto(`${url}#${ann.challenge([2])}`);
      for (const name of ['Pick my hands', 'rock', 'Make my answer']) await bo.tap(name);
      await bo.sees('Send this answer');
      await bo.goto(
        `${url}#${ann.reveal(await bo.evaluate('document.querySelector(".link").textContent'))}`,
      );
      await bo.sees('You win the match!');
    }, 90_000);
  });
}
