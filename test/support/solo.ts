import { tap } from './browser.ts';

export const scoreOf = (page) => page.locator('.scoreboard dd').allTextContents();

export async function chooseOpponent(page, name) {
  await page.getByRole('button', { name: /^Opponent/ }).click();
  const card = page.getByRole('button', { name: new RegExp(`^${name}`) });
  if ((await card.count()) === 0) await page.getByText('More opponents').click();
  await card.click();
  await page.locator('.plate').getByText(name).waitFor();
}

/** Plays by key, and moves an installed clock past each beat. */
export async function playKeys(page, keys) {
  for (const key of keys) {
    await page.locator('.hand[aria-disabled=false]').first().waitFor();
    await page.keyboard.press(key);
    await page.locator('.hand[aria-disabled=false]').first().waitFor({ state: 'detached' });
    await page.clock.runFor(600);
  }
}

export async function downloadFrom(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), tap(page, 'Download record')]);
  return file.path();
}
