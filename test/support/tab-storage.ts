/**
 * Reloads a tab that has stored one room, as if it had played its first match that many
 * times.
 */
export async function reloadWithRecords(page, count) {
  await page.addInitScript((length) => {
    // Only at this reload.
    if (window.name === 'filled') return;
    window.name = 'filled';
    const stored = JSON.parse(sessionStorage.getItem(sessionStorage.key(0)));
    const records = Array(length).fill(stored.records[0]);
    sessionStorage.setItem(sessionStorage.key(0), JSON.stringify({ ...stored, records }));
  }, count);
  await page.reload();
}

export const storedRecords = (page) =>
  page.evaluate('JSON.parse(sessionStorage.getItem(sessionStorage.key(0))).records.length');
