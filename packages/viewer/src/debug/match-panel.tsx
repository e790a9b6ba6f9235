import { describeDifference } from '@foi/ai';
import type { ExpectationResult } from '@foi/replay';
import type { VNode } from 'preact';
import { download } from '../page/download';
import { LiveSource } from '../play/live-source';
import type { Session } from '../session/session';
import type { Source } from '../session/source';
import { goTo } from './controls';
import { mapNotes, openFiles, readPicked } from './open-files';
import { ghostOf, type NamedFile } from './read-files';
import { ReplaySource } from './replay-source';
import { readTake } from './scene';
import { inSlices, showTake } from './show';
import { stemOf, takeOf } from './take-of';

const MOST_FIELDS = 200;

interface PickerProps {
  session: Session;
  label: string;
  multiple?: boolean;
  onPick(files: NamedFile[]): unknown;
}

function Picker({ session, label, multiple, onPick }: PickerProps): VNode {
  async function pick(input: HTMLInputElement): Promise<void> {
    const files = await readPicked(input.files);
    // So that the same file can be picked again once it is mended.
    input.value = '';
    if (files.length > 0) await onPick(files);
  }
  return (
    <label class="picker">
      {label}
      <input
        type="file"
        multiple={multiple}
        onChange={({ currentTarget }) => pick(currentTarget).catch((error) => session.fail(error))}
      />
    </label>
  );
}

export function Notes({ notes }: { notes: readonly string[] }): VNode | null {
  if (notes.length === 0) return null;
  return (
    <ul class="notes" aria-label="Notes">
      {notes.map((note, i) => (
        <li key={i}>{note}</li>
      ))}
    </ul>
  );
}

export function Expectations({ results }: { results: readonly ExpectationResult[] }): VNode | null {
  if (results.length === 0) return null;
  return (
    <section aria-label="Expectations">
      <h3>
        {results.filter(({ passed }) => passed).length} of {results.length} expectations hold
      </h3>
      <ul class="results">
        {results.map(({ passed, description, message }, i) => (
          <li key={i} class={passed ? 'passed' : 'failed'}>
            <b aria-label={passed ? 'holds' : 'fails'}>{passed ? '✓' : '✗'}</b>
            <span>
              {description}
              {message && <small>{message}</small>}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Comparison({ session, source }: { session: Session; source: ReplaySource }): VNode | null {
  const ghost = source.ghost.value;
  if (!ghost) return null;
  const { tick, keyframeTick, differences, message } = ghost.comparison;
  return (
    <section aria-label="Comparison">
      <h3>Ghosts: {ghost.title}</h3>
      <p class="message">{message}</p>
      <div class="buttons">
        {tick !== undefined && <button onClick={() => goTo(session, tick)}>Jump to where they part</button>}
        <button onClick={() => (source.ghost.value = undefined)}>Remove ghosts</button>
      </div>
      {differences.length > 0 && (
        <details>
          <summary>
            {differences.length} fields differ at tick {keyframeTick}
          </summary>
          <p class="message">
            {differences.slice(0, MOST_FIELDS).map(describeDifference).join('\n')}
            {differences.length > MOST_FIELDS && `\nand ${differences.length - MOST_FIELDS} more`}
          </p>
        </details>
      )}
    </section>
  );
}

function layOver(session: Session, source: ReplaySource, { name, bytes }: NamedFile): Promise<void> {
  const task = `Comparing with ${name}`;
  return session.attempt(task, async () => {
    const other = await inSlices(session, task, readTake(name, bytes, { map: source.map }));
    if (!other) return;
    source.ghost.value = ghostOf(source.take.recording, name, other.recording);
    session.error.value = undefined;
  });
}

function review(session: Session, source: LiveSource): Promise<void> {
  const task = 'Opening the match';
  return session.attempt(task, async () => {
    const take = await inSlices(session, task, takeOf(source));
    if (take) goTo(session, showTake(session, take).lastTick);
  });
}

/** What is on show, what is known of it, and how to show something else. */
export function MatchPanel({ session, source }: { session: Session; source: Source }): VNode {
  const replay = source instanceof ReplaySource ? source : undefined;
  const notes = mapNotes.value?.source === source ? mapNotes.value.notes : [];
  return (
    <>
      <h2>{source.title}</h2>
      {replay && 'scenario' in replay.take.scene && <p>{replay.take.scene.scenario.description}</p>}
      <Notes notes={replay?.take.notes ?? notes} />
      <div class="buttons">
        <Picker session={session} label="Open files" multiple onPick={(files) => openFiles(session, files)} />
        {replay && (
          <>
            <Picker
              session={session}
              label="Compare with"
              onPick={([file]) => layOver(session, replay, file)}
            />
            <button onClick={() => download(`${stemOf(source)}.foi`, replay.take.bytes)}>Download</button>
          </>
        )}
        {source instanceof LiveSource && (
          <button onClick={() => review(session, source)}>Stop and rewind</button>
        )}
      </div>
      <p class="hint">
        Or drop a recording, a save, a scenario or a map on the page. Two matches are compared.
      </p>
      {replay && <Comparison session={session} source={replay} />}
      {replay && <Expectations results={replay.take.results} />}
    </>
  );
}
