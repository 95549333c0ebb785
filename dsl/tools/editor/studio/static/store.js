// The set as this page knows it, and the calls to the server, which keeps the drafts.
// Edits wait in an outbox until the server has them. The browser stores that, in case it stops.

import { say } from "./dom.js";

const PREFIX = `outbox ${document.documentElement.dataset.set} `;
const OWN_OUTBOX = PREFIX + crypto.randomUUID();

export const state = { form: null, cards: [], key: "", statuses: {} };
export const openCard = () => state.cards.find((each) => each.key === state.key);
export const titleOf = ({ values }) => values.name || values.id || say.new;

// A tag that is an identifier is shown, and typed, as the pack's word for it.
const wordsOf = (name) => Object.entries(state.form.fields.find((each) => each.name === name)?.words ?? {});
const swapped = (value, pairs) => (pairs.length ? value.replace(/\S+/g, (tag) => new Map(pairs).get(tag) ?? tag) : value);
export const shownValue = (name, value) => swapped(value, wordsOf(name));
export const storedValue = (name, typed) => swapped(typed, wordsOf(name).map(([tag, word]) => [word, tag]));

const outbox = [];
let sending = 0; // How many of them are on their way.
let lastCall = Promise.resolve();

function storeOutbox() {
  if (outbox.length) localStorage.setItem(OWN_OUTBOX, JSON.stringify(outbox));
  else localStorage.removeItem(OWN_OUTBOX);
}

export function adoptUnsentEdits() {
  const left = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  for (const name of left) outbox.push(...JSON.parse(localStorage.getItem(name)));
  storeOutbox();
  for (const name of left) localStorage.removeItem(name);
}

function showEdit({ key, values, action }) {
  if (action !== "type") return;
  if (!state.cards.some((each) => each.key === key)) state.cards.push({ key, values: {}, rivals: {}, isNew: true });
  const card = state.cards.find((each) => each.key === key);
  Object.assign(card, { values: { ...card.values, ...values }, isChanged: true });
}

export function edit(key, values, action = "type") {
  const last = outbox.length > sending && outbox.at(-1);
  const shown = state.cards.find((each) => each.key === key)?.values ?? {};
  if (last.key === key && last.action === "type" && action === "type") Object.assign(last.values, values);
  else outbox.push({ key, shown, values: { ...values }, action });
  showEdit({ key, values, action });
  storeOutbox();
}

async function send(route, more) {
  const key = state.key;
  sending = outbox.length;
  const body = JSON.stringify({ edits: outbox, key, ...more });
  const response = await fetch(`api/${route}`, { method: "POST", body }).catch(() => null);
  const answer = await response?.json().catch(() => null); // A later studio has another token.
  if (answer?.tookEdits) outbox.splice(0, sending);
  sending = 0;
  storeOutbox();
  if (!answer) throw new Error(say.offline);
  if (!response.ok) throw new Error(answer.error);
  if (answer.cards) takeCards(answer, key);
  return answer;
}

function takeCards(answer, askedKey) {
  for (const each of outbox) if (each.key === askedKey) each.key = answer.key;
  if (state.key === askedKey) state.key = answer.key;
  state.cards = answer.cards;
  outbox.forEach(showEdit);
  document.dispatchEvent(new CustomEvent("cards", { detail: answer.faults }));
}

// One at a time, so that edits arrive in the order in which they were made.
export function call(route, more = {}) {
  const answer = lastCall.then(() => send(route, more));
  lastCall = answer.catch(() => {});
  return answer;
}
