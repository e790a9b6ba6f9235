/** Why a call was refused. */
export type FoiErrorCode =
  'bad-argument' | 'bad-map' | 'bad-file' | 'too-large' | 'unknown-id' | 'blocked' | 'full' | 'mismatch';

/** A refused call. The message names the thing, the cause and the cure; the call changed nothing. */
export class FoiError extends Error {
  override readonly name = 'FoiError';
  readonly code: FoiErrorCode;

  constructor(code: FoiErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
