/**
 * Reloads a tab that has stored one session or room, as if it had played its first match that many
 * times.
 */
export async function reloadWithRecords(page, count) {
  await page.addInitScript((length) => {
    const stored = JSON.parse(sessionStorage.getItem(sessionStorage.key(0)));
    const records = Array(length).fill(stored.records[0]);
    sessionStorage.setItem(sessionStorage.key(0), JSON.stringify({ ...stored, records }));
  }, count);
  await page.reload();
}

export const storedRecords = (page) =>
  page.evaluate('JSON.parse(sessionStorage.getItem(sessionStorage.key(0))).records.length');
