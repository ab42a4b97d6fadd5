import type { StoredRecord } from '../../record/record.ts';
import { printable } from '../../text/quoting.ts';
import type { Screen } from '../terminal/screen.ts';

/** Writes one JSON object piece by piece, so that a long list is never whole in memory. */
export class JsonObjectWriter {
  private comma = '';

  constructor(private readonly out: Screen) {
    out.write('{');
  }

  fields(object: object): void {
    for (const [name, value] of Object.entries(object)) {
      if (value !== undefined) this.put(`${JSON.stringify(name)}:${JSON.stringify(value)}`);
    }
  }

  openList(name: string): void {
    this.put(`${JSON.stringify(name)}:[`);
    this.comma = '';
  }

  item(value: object): void {
    this.put(JSON.stringify(value));
  }

  closeList(): void {
    this.out.write(']');
    this.comma = ',';
  }

  close(): void {
    this.out.write('}\n');
  }

  private put(json: string): void {
    this.out.write(this.comma + printable(json));
    this.comma = ',';
  }
}

export async function printRecord(out: Screen, record: StoredRecord): Promise<void> {
  const writer = new JsonObjectWriter(out);
  for (const [name, value] of Object.entries(record)) {
    if (name === 'rounds') {
      writer.openList(name);
      for (const round of record.rounds) {
        writer.item(round);
        if (out.isFull) await out.flush();
      }
      writer.closeList();
    } else writer.fields({ [name]: value });
  }
  writer.close();
}
