import {
  bracketLines,
  describeFixture,
  describeProspects,
  stageLines,
} from '../../messages/knockout.ts';
import type { AuditedKnockout } from '../../online/client/audited-knockout.ts';
import type { RoomClient } from '../../online/client/client.ts';
import type { Fixture } from '../../referee/bracket.ts';
import type { Screen } from '../terminal/screen.ts';

/** Fills a knockout's bracket in on the screen, a result at a time. */
export class KnockoutReport {
  private stageShown = -1;
  private prospects = '';

  constructor(
    private readonly screen: Screen,
    private readonly client: RoomClient,
  ) {}

  tellDraw(knockout: AuditedKnockout): void {
    [this.stageShown, this.prospects] = [-1, ''];
    this.screen.heading('The draw');
    this.tellWhatIsNext(knockout);
  }

  tellResult(knockout: AuditedKnockout, fixture: Fixture): void {
    this.screen.note(`${describeFixture(fixture, knockout.names)}.`);
    this.tellWhatIsNext(knockout);
  }

  tellEnd({ bracket, own, names }: AuditedKnockout): void {
    const { screen } = this;
    screen.heading('The bracket');
    screen.say(...bracketLines(bracket, names), '');
    screen.say(screen.paint.bold(describeProspects(bracket, own, names)));
  }

  private tellWhatIsNext({ bracket, own, names }: AuditedKnockout): void {
    const { screen, client } = this;
    const stage = bracket.open[0]?.stage;
    if (stage === undefined) return;
    if (stage > this.stageShown) screen.say(...stageLines(bracket, stage, names));
    this.stageShown = stage;
    const prospects = describeProspects(bracket, own, names);
    if (!client.takesSeat || client.match?.isIn || prospects === this.prospects) return;
    this.prospects = prospects;
    screen.say(screen.paint.bold(prospects));
  }
}
