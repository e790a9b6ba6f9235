import { FoiError } from '@foi/hash';

/** Throws for a fault in a map. The message starts with the place of the thing at fault. */
export function refuse(message: string): never {
  throw new FoiError('bad-map', `map.${message}`);
}

/** A length as errors give it. */
export function metres(length: number): string {
  return `${Math.round(length * 100) / 100} m`;
}
