import type { Screen } from '../terminal/screen.ts';

/** News from outside the room, such as a tunnel's. It waits while a prompt is on the screen. */
export class Bulletin {
  private readonly waiting: ((screen: Screen) => void)[] = [];
  /** Set by whoever has the screen, who then calls `show` between prompts. */
  onPost: (() => void) | undefined;

  constructor(private readonly screen: Screen) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  post(tell: (screen: Screen) => void): void {
    this.waiting.push(tell);
    if (this.onPost) this.onPost();
    else void this.show();
  }

  async show(): Promise<void> {
    if (this.isEmpty) return;
    for (const tell of this.waiting.splice(0)) tell(this.screen);
    await this.screen.flush();
  }
}
