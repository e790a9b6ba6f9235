import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { check, whole } from '@foi/sim';
import { Game, TICK_MS } from './shooter/game';
import { addPolice } from './shooter/police';

const USAGE =
  'usage: example shooter [--port 8080] | example rapier [--seeds 24] [--pictures FOLDER] [--own-physics]';

async function serveShooter(port: number): Promise<void> {
  const game = new Game();
  addPolice(game);
  console.log(`Play at http://127.0.0.1:${await game.listen(port)}`);
  setInterval(() => game.tick(performance.now()), TICK_MS);
}

async function chaseInRapier(seeds: number, inRapier: boolean, pictures?: string): Promise<void> {
  const { lengthOf, playChase } = await import('./rapier/chase');
  const { drawChase } = await import('./rapier/draw');
  const outcomes: Record<string, number> = {};
  let [wallHits, driven] = [0, 0];
  if (pictures) mkdirSync(pictures, { recursive: true });
  for (let seed = 1; seed <= seeds; seed++) {
    const chase = playChase(seed, inRapier);
    const metres = (police: boolean, onFoot: boolean): number =>
      Math.round(
        lengthOf(chase.tracks.filter((track) => track.police === police && track.onFoot === onFoot)),
      );
    const flight = `drove ${metres(false, false)} m, ran ${metres(false, true)} m`;
    console.log(`seed ${seed}: ${flight}, ${chase.outcome} after ${Math.round(chase.seconds)} s`);
    outcomes[chase.outcome] = (outcomes[chase.outcome] ?? 0) + 1;
    wallHits += chase.wallHits.length;
    driven += metres(true, false);
    if (pictures) writeFileSync(join(pictures, `${seed}.svg`), drawChase(chase));
  }
  console.log(outcomes);
  console.log(`Police cars: ${(driven / 1000).toFixed(1)} km driven, wall hits: ${wallHits}`);
}

try {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: 'string', default: '8080' },
      seeds: { type: 'string', default: '24' },
      pictures: { type: 'string' },
      'own-physics': { type: 'boolean' },
    },
  });
  const port = check(whole(0, 65_535), Number(values.port), '--port');
  const seeds = check(whole(1, 10_000), Number(values.seeds), '--seeds');
  if (positionals[0] === 'shooter') await serveShooter(port);
  else if (positionals[0] === 'rapier') await chaseInRapier(seeds, !values['own-physics'], values.pictures);
  else throw new Error(USAGE);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
