import * as v from 'valibot';
import { whole } from '../input/check';
import { group, setting } from '../input/settings';

export const WEAPONS = [
  'none',
  'pistol',
  'smg',
  'shotgun',
  'rifle',
  'taser',
  'beanbag',
  'baton',
  'fists',
  'bite',
] as const;
export const THROWABLES = ['flashbang', 'tear-gas', 'smoke', 'firebomb'] as const;
const WEAPON_CLASSES = ['handgun', 'smg', 'shotgun', 'rifle', 'less-lethal', 'melee'] as const;

export type WeaponName = (typeof WEAPONS)[number];
export type Throwable = (typeof THROWABLES)[number];
export type WeaponClass = (typeof WEAPON_CLASSES)[number];

export interface Weapon {
  /** The last two classes never kill, and do nothing to cars. */
  class: WeaponClass;
  /** For each pellet that hits. */
  damage: number;
  pellets: number;
  /** Metres. */
  range: number;
  /** The most that a pellet strays, in radians, from a shooter who stands still. */
  spread: number;
  /** Shots a second. */
  rate: number;
  magazine: number;
  reloadSeconds: number;
  /** How long a hit knocks a person down for. */
  downSeconds: number;
  /** Metres at which it can be heard. */
  loudness: number;
}

export function isLethal(weapon: Weapon): boolean {
  return weapon.class !== 'less-lethal' && weapon.class !== 'melee';
}

function weapon(stock: Weapon): v.OptionalSchema<v.GenericSchema<Partial<Weapon>, Weapon>, never> {
  return group({
    class: v.optional(v.picklist(WEAPON_CLASSES), stock.class),
    damage: setting(stock.damage, 0, 10_000),
    pellets: v.optional(whole(1, 32), stock.pellets),
    range: setting(stock.range, 0.5, 2000),
    spread: setting(stock.spread, 0, 1),
    rate: setting(stock.rate, 0.05, 60),
    magazine: v.optional(whole(1, 1000), stock.magazine),
    reloadSeconds: setting(stock.reloadSeconds, 0, 600),
    downSeconds: setting(stock.downSeconds, 0, 600),
    loudness: setting(stock.loudness, 0, 5000),
  });
}

// prettier-ignore
export const WEAPON_TUNING = group({
  pistol:  weapon({ class: 'handgun',     damage: 18, pellets: 1, range: 50,  spread: 0.02,  rate: 3,   magazine: 12, reloadSeconds: 1.6, downSeconds: 0,   loudness: 120 }),
  smg:     weapon({ class: 'smg',         damage: 11, pellets: 1, range: 45,  spread: 0.045, rate: 10,  magazine: 30, reloadSeconds: 2,   downSeconds: 0,   loudness: 120 }),
  shotgun: weapon({ class: 'shotgun',     damage: 10, pellets: 8, range: 25,  spread: 0.08,  rate: 1.2, magazine: 6,  reloadSeconds: 3,   downSeconds: 0,   loudness: 150 }),
  rifle:   weapon({ class: 'rifle',       damage: 28, pellets: 1, range: 150, spread: 0.008, rate: 6,   magazine: 30, reloadSeconds: 2.4, downSeconds: 0,   loudness: 200 }),
  taser:   weapon({ class: 'less-lethal', damage: 2,  pellets: 1, range: 9,   spread: 0.02,  rate: 1,   magazine: 1,  reloadSeconds: 3,   downSeconds: 4,   loudness: 15 }),
  beanbag: weapon({ class: 'less-lethal', damage: 10, pellets: 1, range: 25,  spread: 0.02,  rate: 0.8, magazine: 5,  reloadSeconds: 3,   downSeconds: 2.5, loudness: 80 }),
  baton:   weapon({ class: 'melee',       damage: 12, pellets: 1, range: 1.6, spread: 0,     rate: 1.2, magazine: 1,  reloadSeconds: 0,   downSeconds: 2,   loudness: 8 }),
  fists:   weapon({ class: 'melee',       damage: 8,  pellets: 1, range: 1.2, spread: 0,     rate: 1.6, magazine: 1,  reloadSeconds: 0,   downSeconds: 0,   loudness: 8 }),
  bite:    weapon({ class: 'melee',       damage: 6,  pellets: 1, range: 1.3, spread: 0,     rate: 0.7, magazine: 1,  reloadSeconds: 0,   downSeconds: 3,   loudness: 15 }),
});
