export { FoiError, type FoiErrorCode } from './error';
