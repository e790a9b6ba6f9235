import { createRoom, type RoomTuning } from '@foi/ai';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { download } from '../page/download';
import type { Session } from '../session/session';
import { editsOf, refusalOf, subjectsOf, type Draft } from './draft';
import type { Edits } from './edits';
import { Fields } from './fields';
import { Notes } from './match-panel';
import { ghostOf } from './read-files';
import { ReplaySource, type Ghost, type Take } from './replay-source';
import { editScenario, rerun, type Work } from './scene';
import { inSlices, showTake } from './show';
import { stemOf, takeOf, type Recorded } from './take-of';

const textOf = (json: object): string => `${JSON.stringify(json, undefined, 2)}\n`;

function* runAgain(
  session: Session,
  source: Recorded,
  edits: Edits,
  isLaidOver: boolean,
): Work<[Take, Ghost?]> {
  const before = yield* takeOf(source);
  const take = yield* rerun(before, edits, session.brains);
  return [take, isLaidOver ? ghostOf(take.recording, 'the run before', before.recording) : undefined];
}

/** The tuning that the scene came with. A recording's may be from another release, and is then of no use. */
function originalOf(source: Recorded, stock: RoomTuning): RoomTuning {
  if (!(source instanceof ReplaySource)) return source.room.scene.tuning;
  const { scene, map } = source.take;
  try {
    return createRoom({
      map,
      tuning: ('scenario' in scene ? scene.scenario : scene.recording.manifest).tuning,
    }).scene.tuning;
  } catch {
    return stock;
  }
}

/** It is made anew for each scene, and keeps its draft over that scene's reruns. */
export function TuningPanel({ session, source }: { session: Session; source: Recorded }): VNode {
  const { map } = source;
  const take = source instanceof ReplaySource ? source.take : undefined;
  const stock = useMemo(() => createRoom({ map }).scene.tuning, []);
  const original = useMemo((): Draft => ({ tuning: originalOf(source, stock), profiles: {} }), []);
  const subjects = useMemo(() => subjectsOf(take?.scene.profiles ?? []), []);
  const [draft, chosen, isLaidOver] = [useSignal(original), useSignal(0), useSignal(true)];
  const failure = useSignal<string | undefined>(undefined);
  const refusal = useMemo(() => refusalOf(draft.value, map), [draft.value]);
  const subject = subjects[chosen.value];
  const units = [
    ...new Set(
      [stock, original.tuning].flatMap(({ police }) =>
        police.ladder.flatMap(({ units }) => Object.keys(units)),
      ),
    ),
  ];
  const json = textOf(subject.toJson(draft.value, stock));
  const scenario = take && 'scenario' in take.scene ? take.scene.scenario : undefined;

  async function run(): Promise<void> {
    session.isPaused.value = true;
    failure.value = undefined;
    const work = runAgain(session, source, editsOf(draft.value, stock), isLaidOver.value);
    const ran = await inSlices(session, 'Running it again', work).catch((error: unknown) => {
      failure.value = error instanceof Error ? error.message : String(error);
    });
    if (!ran) return;
    const [tick, selected, speed] = [
      session.frame.value?.view.tick ?? 0,
      session.selected.value,
      session.speed.value,
    ];
    showTake(session, ...ran).seek(tick);
    [session.isPaused.value, session.selected.value, session.speed.value] = [true, selected, speed];
  }

  function change(next: Draft): void {
    [draft.value, failure.value] = [next, undefined];
  }

  return (
    <div class="tuning">
      <select
        aria-label="What to tune"
        value={chosen.value}
        onChange={(event) => (chosen.value = Number(event.currentTarget.value))}
      >
        {subjects.map(({ name }, i) => (
          <option key={name} value={i}>
            {name}
          </option>
        ))}
      </select>
      <div class="sheet">
        {subject.hint && <p class="hint">{subject.hint}</p>}
        <Fields
          key={subject.name}
          value={subject.read(draft.value)}
          original={subject.read(original)}
          path={[]}
          units={units}
          onChange={(path, value) => change(subject.write(draft.value, path, value))}
        />
        <details>
          <summary>JSON</summary>
          <p class="message" role="note" aria-label="Tuning JSON">
            {json}
          </p>
        </details>
      </div>
      {(refusal ?? failure.value) && (
        <p class="warning" role="alert" aria-label="Refusal">
          {refusal ?? failure.value}
        </p>
      )}
      {take?.edits && <Outcome source={source as ReplaySource} />}
      <div class="buttons">
        <button class="main" disabled={!!refusal} onClick={() => session.attempt('Running it again', run)}>
          Rerun
        </button>
        <label>
          <input
            type="checkbox"
            checked={isLaidOver.value}
            onChange={() => (isLaidOver.value = !isLaidOver.value)}
          />{' '}
          Over the run before
        </label>
      </div>
      <div class="buttons">
        <button disabled={!!refusal} onClick={() => download('tuning.json', json)}>
          Export JSON
        </button>
        {scenario && (
          <button
            disabled={!!refusal}
            onClick={() =>
              download(`${stemOf(source)}.json`, textOf(editScenario(scenario, editsOf(draft.value, stock))))
            }
          >
            Export scenario
          </button>
        )}
        <button onClick={() => change(original)}>Reset</button>
      </div>
    </div>
  );
}

/** What came of the last rerun, in short. */
function Outcome({ source }: { source: ReplaySource }): VNode {
  const { results, notes } = source.take;
  const comparison = source.ghost.value?.comparison;
  const held = `${results.filter(({ passed }) => passed).length} of ${results.length} expectations hold.`;
  const parted = comparison?.isSame ? ['It is the same as the run before.'] : [];
  return <Notes notes={[...notes, ...parted, ...(results.length > 0 ? [held] : [])]} />;
}
