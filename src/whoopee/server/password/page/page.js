/** The page stands in for the one that was asked for, which a reload then brings. */

const form = document.forms[0];
const box = document.getElementById("password");
const show = document.getElementById("show");
const globe = document.getElementById("globe");
const opening = document.getElementById("opening");

/** @param {string | null} reason */
function tell(reason) {
  for (const line of document.querySelectorAll("#refusal > p")) line.hidden = line.id !== reason;
}

/** @param {Record<string, string>} fields @returns {Promise<string | null>} why not, if not */
async function signIn(fields) {
  const answer = await fetch(form.action, { method: "POST", body: new URLSearchParams(fields) });
  if (!answer.ok) {
    const { reason } = await answer.json();
    if (reason === "too-big") return "wrong-password";
    return document.getElementById(reason) ? reason : "unreachable";
  }
  const anyFile = await fetch("/web/index.html", { method: "HEAD", cache: "no-store" });
  return anyFile.status === 401 ? "no-cookies" : null;
}

/** @param {Record<string, string>} fields */
async function enter(fields) {
  tell(null);
  form.setAttribute("aria-busy", "true");
  const refusal = await signIn(fields).catch(() => "unreachable");
  if (refusal === null) {
    // This keeps the history's entry, which holds the device's token where storage is full.
    if (location.pathname === "/sign-in") history.replaceState(history.state, "", "/");
    location.reload();
    return;
  }
  form.removeAttribute("aria-busy");
  form.hidden = false;
  opening.hidden = true;
  tell(refusal);
  box.focus();
  box.select();
}

/** A table's link has its key after the "#", which a browser sends to nobody. */
function enterWithKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  form.hidden = true;
  opening.hidden = false;
  enter({ key });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!form.hasAttribute("aria-busy")) enter({ password: box.value });
});

show.addEventListener("click", () => {
  const shown = box.type === "password";
  box.type = shown ? "text" : "password";
  show.setAttribute("aria-pressed", String(shown));
});

function nameTheTable() {
  const back = document.getElementById("back");
  const words = back.querySelector("span");
  words.textContent = words.textContent.replace("{{code}}", back.dataset.table);
}

// `languages` and `showLanguage` are first-words.js's, which comes just before this.
for (const [tag, { name, lang }] of Object.entries(languages)) {
  const choice = Object.assign(document.createElement("button"), { lang, className: "btn", translate: false });
  choice.append(name);
  choice.dataset.test = `language-${tag}`;
  choice.addEventListener("click", () => {
    showLanguage(tag);
    nameTheTable();
    globe.open = false;
    globe.firstElementChild.focus();
    try {
      localStorage.setItem("whoopee.language", JSON.stringify(tag));
    } catch {
      // It lasts for this page.
    }
  });
  globe.lastElementChild.append(choice);
}

// A TV's remote has arrows and OK, but no Tab.
addEventListener("keydown", (event) => {
  const sideways = event.target === box ? {} : { ArrowLeft: -1, ArrowRight: 1 };
  const step = { ArrowUp: -1, ArrowDown: 1, ...sideways }[event.key];
  const controls = [...document.querySelectorAll("input, summary, form .btn, [open] .btn")].filter(
    (it) => it.offsetParent,
  );
  const next = controls[controls.indexOf(document.activeElement) + step];
  if (!next || event.altKey || event.metaKey) return;
  event.preventDefault();
  next.focus();
});

addEventListener("hashchange", enterWithKey);
nameTheTable();
enterWithKey();
box.focus();
