import { expect, test } from 'vitest';
import { chooseScenario } from '../run/choose';
import { reportOf } from '../run/report';
import { tellStory } from '../run/story';
import { watch } from '../run/watch';
import { drawRun } from './draw-run';

const run = watch(chooseScenario('six-stars', {}), {});
const TURNS =
  /is inside a building[^]*gets out of its van[^]*flashbang goes off[^]*SWAT goes in[^]*is arrested/;

test('a long story keeps its turning points, and leaves out the comings and goings', () => {
  const story = tellStory(reportOf({ scenario: 'six-stars', seed: 'bay' }, run), run);
  expect(story).toMatch(TURNS);
  expect(story).toMatch(/begins to talk[^]*the talk ends: timed out/);
  expect(story).not.toMatch(/goes from|gets into|is called off/);
});

test('the picture of a siege numbers its turning points, and has a close-up with rooms', () => {
  const svg = drawRun(run, 'six-stars');
  const [, closeUp, legend] = svg.split(/<g id="(?:close-up|legend)"/);
  expect(legend).toMatch(TURNS);
  expect(closeUp).toContain('class="beat"');
  expect(svg).toContain('class="stairs"');
});

test('bystanders are drawn where they ended, with no names, and a car that a player took keeps its own', () => {
  const busy = watch(chooseScenario('traffic', {}), {});
  const [{ car }] = busy.events.filter(({ type }) => type === 'carjacked');
  expect(busy.room.state.cars.rows.length).toBeGreaterThan(5);
  expect(drawRun(busy, 'traffic').match(/>(car|person) \d+</g)).toEqual([`>${busy.nameOf(car)}<`]);
});
