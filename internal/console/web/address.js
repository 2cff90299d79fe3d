import { useEffect, useState } from './lib/hooks.js';

/** @typedef {{space: string, page: string, id: string}} Address */

/** Reads `#/space/page/id`. @returns {Address} */
export function currentAddress() {
  const [, space, page, id] = location.hash.split('/').map(decoded);
  return { space: space || localStorage.getItem('heed.space') || 'default', page: page || 'ledger', id: id ?? '' };
}

/** @param {string} segment */
function decoded(segment) {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** @param {string[]} segments The space, the page, and what is selected. */
export const hrefOf = (...segments) => `#/${segments.map(encodeURIComponent).join('/')}`;

export function useAddress() {
  const [address, setAddress] = useState(currentAddress);
  useEffect(() => {
    const update = () => setAddress(currentAddress());
    addEventListener('hashchange', update);
    return () => removeEventListener('hashchange', update);
  }, []);
  return address;
}
