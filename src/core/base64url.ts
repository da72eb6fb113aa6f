import { Refusal } from './refusal.ts';

export function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replace(/\+/g, '-').replace(/\//g, '_').replace(/=+$/, '');
}

/** Also reads plain Base64, padded or not. */
export function fromBase64Url(text: string): Uint8Array {
  try {
    const binary = atob(decodeURIComponent(text).replace(/-/g, '+').replace(/_/g, '/').replace(/[=\s]/g, ''));
    return Uint8Array.from(binary, (character) => character.charCodeAt(0));
  } catch {
    throw new Refusal('link');
  }
}
