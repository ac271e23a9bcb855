/** A server with a family password may stop letting a device in while its page is open. */

import { address, here } from "./addresses.js";

export const PASSWORD_NEEDED = 401;

/**
 * If the open page is closed to this device, a reload brings the sign-in page in its place, and
 * this never settles. A guest who has only asked for something beyond their table stays at it.
 */
export async function signInIfNeeded() {
  const code = here().match(/^t\/(\w+)/)?.[1];
  const probe = address(code ? `api/tables/${code}` : "api/caller");
  const answer = await fetch(probe, { cache: "no-store" }).catch(() => null);
  if (answer?.status !== PASSWORD_NEEDED) return;
  location.reload();
  await new Promise(() => {});
}
