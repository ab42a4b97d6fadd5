import {
  closeSync,
  constants,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { RunError } from '../../common/errors.ts';
import { errorCode, makeFolder } from '../../system/files.ts';
import { lockFolder, type Unlock } from '../../system/folder-lock.ts';
import { printable } from '../../text/quoting.ts';
import { CODE_PATTERN } from '../link.ts';
import { parseRoomFile, printChange, printHead } from './room-file.ts';
import type { Change, RoomStore, StoredRoom } from './store.ts';

const ROOM = '.room';
const DRAFT = 'draft.tmp';
const ALIVE = 'last-alive';
const ALIVE_EVERY_MS = 400;
/** A file is written afresh once it has grown by this much, and by its own first size. */
const SLACK = 32 * 1024;
const { O_APPEND, O_CREAT, O_TRUNC, O_WRONLY } = constants;

function writeTo(path: string, flags: number, text: string): void {
  const file = openSync(path, O_WRONLY | flags, 0o600);
  try {
    writeFileSync(file, text);
  } finally {
    closeSync(file);
  }
}

/** One server's rooms, a file each. A write is with the system before it returns. */
export class FolderStore implements RoomStore {
  /** How much more each room's file may take. One that is not here must be written afresh. */
  private readonly spare = new Map<string, number>();
  private readonly leftAt: number;
  private aliveAt = 0;

  private constructor(
    private readonly folder: string,
    private readonly unlock: Unlock,
  ) {
    const alive = join(folder, ALIVE);
    this.leftAt = (existsSync(alive) && Number(readFileSync(alive, 'utf8'))) || 0;
    rmSync(join(folder, DRAFT), { force: true });
  }

  /** Throws a `RunError` where another server holds it, and the system's error for all else. */
  static async open(folder: string): Promise<FolderStore> {
    // The names of its files are the rooms' codes.
    makeFolder(folder, 0o700);
    const unlock = await lockFolder(folder);
    if (unlock) return new FolderStore(folder, unlock);
    throw new RunError(
      `Another server keeps its rooms in ${printable(folder)}. Stop it, or give this one a --store of its own.`,
    );
  }

  leftovers(): string[] {
    return readdirSync(this.folder)
      .filter((name) => name.endsWith(ROOM))
      .map((name) => name.slice(0, -ROOM.length))
      .filter((code) => CODE_PATTERN.test(code));
  }

  async add(room: Change): Promise<boolean> {
    if (existsSync(this.pathOf(room.code))) return false;
    this.writeAfresh(room);
    return true;
  }

  async take(code: string): Promise<StoredRoom | undefined> {
    const path = this.pathOf(code);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    const text = readFileSync(path, 'utf8');
    const { keepMs, ...room } = parseRoomFile(text);
    if (Date.now() >= Math.max(this.leftAt, this.aliveAt, stats.mtimeMs) + keepMs) {
      rmSync(path);
      return undefined;
    }
    // Nothing can follow a torn line.
    if (text.endsWith('\n')) this.spare.set(code, SLACK - text.length);
    return { ...room, leftAt: this.leftAt };
  }

  async write(changes: readonly Change[], now: number): Promise<string[]> {
    try {
      for (const change of changes) this.apply(change);
      this.noteAlive(now);
    } catch (error) {
      this.spare.clear();
      throw error;
    }
    return [];
  }

  /** An empty folder is not left behind, since each port has its own. */
  async close(): Promise<void> {
    this.unlock();
    try {
      if (readdirSync(this.folder).some((name) => name !== ALIVE)) return;
      rmSync(join(this.folder, ALIVE), { force: true });
      rmdirSync(this.folder);
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
    }
  }

  private pathOf(code: string): string {
    return join(this.folder, code + ROOM);
  }

  private apply(change: Change): void {
    const { code, snapshot, moves } = change;
    const spare = this.spare.get(code) ?? 0;
    if (change.keepMs === 0) {
      rmSync(this.pathOf(code), { force: true });
      this.spare.delete(code);
    } else if (snapshot !== undefined && snapshot.length > spare) this.writeAfresh(change);
    else if (snapshot !== undefined || moves.length > 0) {
      const text = printChange(change);
      writeTo(this.pathOf(code), O_APPEND, text);
      this.spare.set(code, spare - text.length);
    }
  }

  private writeAfresh(change: Change): void {
    const text = printHead(change.settings()) + printChange(change);
    const draft = join(this.folder, DRAFT);
    writeTo(draft, O_CREAT | O_TRUNC, text);
    renameSync(draft, this.pathOf(change.code));
    this.spare.set(change.code, SLACK + text.length);
  }

  /** Written over the last, so that the file is never empty. */
  private noteAlive(now: number): void {
    if (this.spare.size === 0 || Math.abs(now - this.aliveAt) < ALIVE_EVERY_MS) return;
    writeTo(join(this.folder, ALIVE), O_CREAT | (this.aliveAt ? 0 : O_TRUNC), `${now}\n`);
    this.aliveAt = now;
  }
}
