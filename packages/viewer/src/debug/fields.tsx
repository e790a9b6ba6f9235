import { WEAPONS } from '@foi/sim';
import type { VNode } from 'preact';

interface Props {
  value: unknown;
  /** What it was in the scene, to mark what has been changed. */
  original: unknown;
  path: readonly string[];
  /** Keys that a group of counts may have beyond those that it has. */
  units: readonly string[];
  onChange(path: readonly string[], value: unknown): void;
}

/** Text fields that take one of a few names. */
const CHOICES: Record<string, readonly string[] | undefined> = {
  weapon: WEAPONS,
  windowWeapon: WEAPONS,
  doors: ['none', 'open', 'force'],
  tactic: ['follow', 'ram', 'box-in'],
};

const isLeaf = (value: unknown): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (Array.isArray(value) && value.every((each) => isLeaf(each)));

function Input({ value, path, onChange }: Props): VNode {
  const label = path.join('.');
  const set = (next: unknown): void => onChange(path, next);
  if (typeof value === 'boolean')
    return <input type="checkbox" aria-label={label} checked={value} onChange={() => set(!value)} />;
  const choices = typeof value === 'string' ? CHOICES[path[path.length - 1]] : undefined;
  if (choices)
    return (
      <select aria-label={label} value={String(value)} onChange={(event) => set(event.currentTarget.value)}>
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  // Read when the field is left, so that nothing rewrites a number that is half typed.
  const read = ({ value: text, valueAsNumber }: HTMLInputElement): unknown =>
    typeof value === 'number' ? valueAsNumber : Array.isArray(value) ? (text.match(/[^,\s]+/g) ?? []) : text;
  return (
    <input
      {...(typeof value === 'number' ? { type: 'number', step: 'any' } : { type: 'text' })}
      aria-label={label}
      value={Array.isArray(value) ? value.join(', ') : String(value)}
      onChange={({ currentTarget }) => set(read(currentTarget))}
    />
  );
}

/** A field for each value in any plain data, with its groups folded. */
export function Fields(props: Props): VNode {
  const { value, original, path, units } = props;
  const isUnits = path.at(-1) === 'units';
  const entries = Object.entries({
    ...(isUnits && Object.fromEntries(units.map((unit) => [unit, 0]))),
    ...(value as object),
  });
  return (
    <div class="fields">
      {entries.map(([key, each]: [string, unknown]) => {
        const was = (original as Record<string, unknown> | undefined)?.[key] ?? (isUnits ? 0 : undefined);
        const inner = { ...props, value: each, original: was, path: [...path, key] };
        const changed = JSON.stringify(each) === JSON.stringify(was) ? undefined : 'changed';
        if (isLeaf(each))
          return (
            <label key={key} class={changed} title={changed && `Was ${String(was)}`}>
              <span>{key}</span>
              <Input {...inner} />
            </label>
          );
        const stars = Number(key) + 1;
        return (
          <details key={key} open={key === 'units' || undefined}>
            <summary class={changed}>
              {Array.isArray(value) ? `${stars} ${stars > 1 ? 'stars' : 'star'}` : key}
            </summary>
            <Fields {...inner} />
          </details>
        );
      })}
    </div>
  );
}
