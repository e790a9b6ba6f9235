import { generateCity } from '@foi/maps';
import { compileMap } from '@foi/sim';

/** The city of about 600 buildings that every benchmark runs in. */
export const cityData = generateCity({ seed: 'bay', blocks: 12 });
export const city = compileMap(cityData);
