import { FoiError, type FoiErrorCode } from '@foi/hash';
import * as v from 'valibot';
import type { Point } from '../math/plane';

const FIRST_ISSUE = { abortEarly: true };
const NOT_FINITE = 'must be a finite number';

/** A number that is neither NaN nor infinite. */
export const finite = v.pipe(v.number(NOT_FINITE), v.finite(NOT_FINITE));

/** A number from `min` to `max`. */
export function within(min: number, max: number, unit = ''): v.GenericSchema<number> {
  const message = `must be from ${min} to ${max}${unit && ` ${unit}`}`;
  return v.pipe(v.number(), v.minValue(min, message), v.maxValue(max, message));
}

/** A whole number from `min` to `max`. */
export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(within(min, max), v.integer('must be a whole number'));
}

/** Whether a value is an object with named fields: not null, and not a list. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Returns a checked copy of `input`, or throws a {@link FoiError} that names the first bad field of `subject`. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  subject: string,
  code: FoiErrorCode = 'bad-argument',
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, FIRST_ISSUE);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key)}`,
  );
  throw new FoiError(code, `${subject}${path.join('')} ${complaint(issue)}`);
}

function complaint(issue: v.GenericIssue): string {
  const received = issue.received.length > 40 ? `${issue.received.slice(0, 40)}…` : issue.received;
  if (issue.expected === 'never') return 'is not expected here; check its spelling or remove it';
  if (issue.received === 'undefined') return 'is missing';
  if (issue.message.startsWith('must')) return `${issue.message}, not ${received}`;
  return `must be ${issue.expected}, not ${received}`;
}

const plainPoint = v.object({ x: finite, y: v.optional(finite), z: finite });

/** Throws unless the point is finite. Rays and paths take less time than a schema does, so it runs only on failure. */
export function checkPoint(point: Point | undefined, subject: string): void {
  const sound = Number.isFinite(point?.x) && Number.isFinite(point?.z) && Number.isFinite(point?.y ?? 0);
  if (!sound) check(plainPoint, point, subject);
}
