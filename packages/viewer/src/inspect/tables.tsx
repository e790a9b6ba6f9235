import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from './actors';
import { Words, type Shown } from './links';
import { brainIn, type Subject, type Tables } from './subject';
import { wordsFor } from './words';

type Props = Shown & { subject: Subject };

/** Every declared field, folded. */
export function StateTables(props: Props): VNode {
  const { actor, own, partner, partners, unit, record } = props.subject;
  const groups: [string, Tables][] = [
    ['Declared state', own.body ? own : { view: { ...actor } }],
    [partner ? nameOf(partner) : '', partners],
    ['Its unit', unit?.tables ?? {}],
    ['Its suspect', unit && record ? { crimeRecord: record } : {}],
  ];
  return (
    <>
      {groups.map(([title, tables], i) => {
        const brain = brainIn(tables)?.[0];
        const names = Object.keys(tables).sort((a, b) => +(b === brain) - +(a === brain));
        return (
          names.length > 0 && (
            <div key={i} class="tables" role="group" aria-label={title}>
              <h4>{title}</h4>
              {names.map((name) => (
                <Folded key={name} {...props} name={name} row={tables[name] ?? {}} />
              ))}
            </div>
          )
        );
      })}
    </>
  );
}

/** Its rows are made only while it is open. */
function Folded({ name, row, subject, ...shown }: Props & { name: string; row: object }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{name}</summary>
      {isOpen && (
        <table aria-label={name}>
          <tbody>
            {Object.entries(row).map(([field, value]) => (
              <tr key={field}>
                <th scope="row">{field}</th>
                <td>
                  <Words {...shown} words={wordsFor(value, subject.references.has(`${name}.${field}`))} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  );
}
