import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.FOI_DATA;

/** Tests that read other people's data run only where FOI_DATA names its folder. */
export const noOutsideData = !folder;

export const readOutside = (path: string) => readFileSync(join(folder ?? '', path), 'utf8');
