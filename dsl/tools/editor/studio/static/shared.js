// What the editor and the sandbox share. Text reaches the page only as text nodes.

export const $ = (id) => document.getElementById(id);
export const say = JSON.parse($("words").textContent);

// `set` is the file as saved; `changes` holds unsaved values by each card's place.
export const state = { set: null, changes: {}, index: 0 };

export function cards() {
  const all = [...state.set.cards];
  for (const [index, values] of Object.entries(state.changes)) all[index] = { ...all[index], ...values };
  return all;
}

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export const button = (text, onclick, more) => element("button", { type: "button", onclick, ...more }, text);

export function tell(text, isError = false) {
  Object.assign($("message"), { textContent: text, className: isError ? "error" : "fine" });
}

export async function call(route, more = {}) {
  const body = JSON.stringify({ version: state.set?.version, changes: state.changes, index: state.index, ...more });
  const response = await fetch(`api/${route}`, { method: "POST", body }).catch(() => null);
  if (!response || response.status === 403) throw new Error(say.offline); // A later studio has another token.
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export const reporting = (action) => (event) => action(event).catch((error) => tell(error.message, true));
