import { ChaserBrain, DogBrain, NegotiatorBrain, NPVCore, PedestrianBrain, SWAT_TRANSITIONS } from '@foi/ai';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = {
  chaser: ChaserBrain.transitions,
  'pursuit-cars': NPVCore.transitions,
  swat: SWAT_TRANSITIONS,
  k9: DogBrain.transitions,
  negotiator: NegotiatorBrain.transitions,
  population: PedestrianBrain.transitions,
};
const DIAGRAM = /(?<=^```mermaid\n)[^]*?(?=^```)/m;

/** A state that every other leads to gets one arrow, so that the rest can be read. */
function diagramOf(transitions) {
  const states = Object.keys(transitions);
  const fromAny = states.filter((to) =>
    states.every((from) => from === to || transitions[from].includes(to)),
  );
  const arrows = states.flatMap((from) =>
    transitions[from].filter((to) => !fromAny.includes(to)).map((to) => `${from} --> ${to}`),
  );
  const any = fromAny.length > 0 ? ['state "any other" as any', ...fromAny.map((to) => `any --> ${to}`)] : [];
  return `stateDiagram-v2\n${[`[*] --> ${states[0]}`, ...arrows, ...any].map((line) => `  ${line}\n`).join('')}`;
}

// Each page is its own snapshot, so `vitest -u` redraws its diagram.
test.each(Object.entries(PAGES))('the diagram in docs/%s.md is its transition table', async (name, table) => {
  const file = join(import.meta.dirname, `../../../docs/${name}.md`);
  const page = readFileSync(file, 'utf8');
  expect(page).toMatch(DIAGRAM);
  await expect(page.replace(DIAGRAM, diagramOf(table))).toMatchFileSnapshot(file);
});
