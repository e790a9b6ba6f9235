import { joinMatch, type Ending, type Match } from '@foi/colyseus/client';
import { compileMap, FoiError, type CompiledMap, type Controls } from '@foi/sim';
import { signal } from '@preact/signals';
import type { Frame, Source } from '../session/source';
import { Patches } from './patches';

const ENDINGS: Record<Ending, string> = {
  left: 'The room has closed.',
  shutdown: 'The server has shut down.',
  failed: 'The room has failed on the server.',
  lost: 'The connection is lost.',
};

/** A room on a server. */
export class RemoteSource implements Source {
  readonly isRemote = true;
  /** What is wrong with the connection. */
  readonly trouble = signal<string | undefined>(undefined);
  private readonly patches: Patches;

  constructor(
    readonly title: string,
    readonly map: CompiledMap,
    private readonly match: Match,
  ) {
    this.patches = new Patches(match.view());
    match.on('update', (events) => this.patches.add(match.view(), events));
    match.on('drop', () => (this.trouble.value = 'The connection has dropped. Reconnecting…'));
    match.on('reconnect', () => (this.trouble.value = undefined));
    match.on('end', (ending) => (this.trouble.value = `${ENDINGS[ending]} Press Esc for the menu.`));
  }

  get player(): number {
    return this.match.player;
  }

  advance(ms: number): Frame {
    return this.patches.advance(ms);
  }

  press(controls: Partial<Controls>): void {
    if (!this.match.ending) this.match.setInput(controls);
  }

  close(): void {
    void this.match.leave();
  }
}

/** Takes a seat in a room of the server at an address, such as `ws://127.0.0.1:2567`. */
export async function joinRoom(url: string): Promise<Source> {
  let match: Match | undefined;
  try {
    match = await joinMatch(url.includes('://') ? url : `ws://${url}`);
    return new RemoteSource(url, compileMap(await match.map()), match);
  } catch (error) {
    void match?.leave();
    const cause = (error instanceof Error && error.message) || 'it does not answer';
    throw new FoiError('blocked', `cannot join ${url}: ${cause}; check that foi serve is running there`);
  }
}
