// Runs first in every page, and lists what goes wrong there.

globalThis.faultsSeen = [];

{
  const note = (...things) =>
    faultsSeen.push(things.map((each) => `${each} ${each?.stack ?? ""}`).join(" "));
  const noteError = ({ target, error, message }) =>
    note(target === window ? (error ?? message) : `did not load: ${target.src ?? target.href}`);

  addEventListener("error", noteError, true);
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", (event) =>
    note(`${event.violatedDirective} refused ${event.blockedURI}`),
  );
  console.error = note;
}
