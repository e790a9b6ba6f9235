declare module 'seedrandom/lib/xor128.js' {
  export default function xor128(seed: string): () => number;
}
