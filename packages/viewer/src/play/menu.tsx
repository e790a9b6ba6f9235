import { generateCity } from '@foi/maps';
import { BUILT_IN_SCENARIOS } from '@foi/replay';
import { compileMap } from '@foi/sim';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { openFiles, readPicked } from '../debug/open-files';
import { watchScenario } from '../debug/watch-scenario';
import { download } from '../page/download';
import type { Session } from '../session/session';
import { LiveSource } from './live-source';
import { joinRoom } from './remote-source';

const RECORDING_NAME = 'match.foi';
const SERVE_ADDRESS = 'ws://127.0.0.1:2567';
/** Beyond this, compiling the city holds the page up for long. */
const MAX_BLOCKS = 16;

interface Props {
  session: Session;
}

function Choice(props: {
  title: string;
  button: string;
  onChoose(fields: Record<string, string>): void;
  children: ComponentChildren;
}): VNode {
  function submit(event: Event): void {
    event.preventDefault();
    props.onChoose(
      Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<string, string>,
    );
  }
  return (
    <form aria-label={props.title} onSubmit={submit}>
      <h2>{props.title}</h2>
      <div class="menu-row">
        {props.children}
        <button>{props.button}</button>
      </div>
    </form>
  );
}

function ThisMatch({ session }: Props): VNode | null {
  const source = session.source.value;
  if (!source) return null;
  const save = (live: LiveSource): Promise<void> =>
    session.attempt('Saving the recording', () => download(RECORDING_NAME, live.recording()));
  const replay = (live: LiveSource): Promise<void> =>
    session.attempt('Opening the recording', () =>
      openFiles(session, [{ name: RECORDING_NAME, bytes: live.recording() }]),
    );
  return (
    <section>
      <h2>{source.title}</h2>
      <div class="menu-row">
        <button class="menu-main" onClick={() => (session.isMenuOpen.value = false)}>
          Resume
        </button>
        {source instanceof LiveSource && (
          <>
            <button onClick={() => void save(source)}>Save recording</button>
            <button onClick={() => void replay(source)}>Replay what I just played</button>
          </>
        )}
      </div>
    </section>
  );
}

function PlayCity({ session }: Props): VNode {
  const play = ({ seed, blocks }: Record<string, string>): void =>
    void session.attempt('Building the city', () => {
      const map = compileMap(generateCity({ seed, blocks: Number(blocks) }));
      session.show(
        new LiveSource({
          title: `City ${seed}`,
          map,
          brains: session.brains,
          seed,
          population: session.isPopulated.value,
        }),
      );
      session.isDebugging.value = false;
    });
  return (
    <Choice title="Play in a new city" button="Play" onChoose={play}>
      <label>
        Seed <input name="seed" defaultValue="harbour" />
      </label>
      <label>
        Blocks <input name="blocks" type="number" min={1} max={MAX_BLOCKS} defaultValue="6" required />
      </label>
    </Choice>
  );
}

function Populate({ session }: Props): VNode {
  const source = session.source.value;
  function change(population: boolean): void {
    session.isPopulated.value = population;
    if (source instanceof LiveSource)
      void session.attempt('Starting again', () =>
        session.show(new LiveSource({ ...source.options, population })),
      );
  }
  return (
    <section>
      <label>
        <input
          type="checkbox"
          checked={session.isPopulated.value}
          onChange={({ currentTarget }) => change(currentTarget.checked)}
        />{' '}
        Traffic and pedestrians{source instanceof LiveSource && ' (starts the match again)'}
      </label>
    </section>
  );
}

function WatchBot({ session }: Props): VNode {
  const name = useSignal<keyof typeof BUILT_IN_SCENARIOS>('pursuit');
  const scenario = BUILT_IN_SCENARIOS[name.value];
  return (
    <div>
      <Choice
        title="Watch a scenario"
        button="Watch"
        onChoose={() => void watchScenario(session, name.value, scenario)}
      >
        <select
          aria-label="Scenario"
          value={name.value}
          onChange={({ currentTarget }) => (name.value = currentTarget.value as typeof name.value)}
        >
          {Object.keys(BUILT_IN_SCENARIOS).map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      </Choice>
      <p>{scenario.description}</p>
    </div>
  );
}

function OpenFile({ session }: Props): VNode {
  async function open(input: HTMLInputElement): Promise<void> {
    const files = readPicked(input.files);
    // So that the same file can be chosen again once it is mended.
    input.value = '';
    await openFiles(session, await files);
  }
  return (
    <section>
      <h2>Open a file</h2>
      <input
        type="file"
        multiple
        aria-label="Open a file"
        onChange={({ currentTarget }) => void open(currentTarget).catch((error) => session.fail(error))}
      />
      <p>A map to play in, a scenario, a save or a recording. Two recordings are compared.</p>
    </section>
  );
}

function Join({ session }: Props): VNode {
  const join = ({ address }: Record<string, string>): void =>
    void session.attempt(`Joining ${address}`, async () => session.show(await joinRoom(address.trim())));
  return (
    <Choice title="Join a room of foi serve" button="Join" onChoose={join}>
      <input name="address" aria-label="Address" defaultValue={SERVE_ADDRESS} required />
    </Choice>
  );
}

export function Menu({ session }: Props): VNode {
  const isBusy = session.task.value !== undefined;
  return (
    <div class="menu-shade" hidden={isBusy && !session.source.value}>
      <div class="panel menu" role="dialog" aria-label="Menu">
        <h1>foi</h1>
        <fieldset disabled={isBusy}>
          <ThisMatch session={session} />
          <PlayCity session={session} />
          <Populate session={session} />
          <WatchBot session={session} />
          <OpenFile session={session} />
          <Join session={session} />
        </fieldset>
      </div>
    </div>
  );
}
