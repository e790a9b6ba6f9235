import type { Linter } from 'eslint';

/** A flat config that bans what differs between engines or runs. Give it the `files` that run in the tick. */
export declare const determinism: Linter.Config;
