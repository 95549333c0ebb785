// The open card's fields, and any conflict over them.

import { $, button, div, element, fill, keepingFocus, say, span } from "./dom.js";
import { openCard, shownValue, state, storedValue } from "./store.js";

let asked = new Set(); // Fields that are shown although the card leaves them empty.
let drawn = "";

export const inputOf = (name) => $("editor").querySelector(`[name="${CSS.escape(name)}"]`);
const titleOfField = (name) => state.form.fields.find((each) => each.name === name)?.title;

function wantedFields(own) {
  const peers = state.cards.filter((each) => each.values.type === own.type);
  const isCommon = ({ name }) => 4 * peers.filter((each) => each.values[name]).length >= peers.length;
  const isUsed = (field) => ["id", "name", "type"].includes(field.name) || field.isUsual || isCommon(field);
  const fits = ({ name }) => !state.form.types[own.type]?.lacks.includes(name);
  const isWanted = (field) => own[field.name] || asked.has(field.name) || (fits(field) && ($("every").checked || isUsed(field)));
  return state.form.fields.filter((field) => field.name !== "text" && isWanted(field));
}

function control({ name, title, isText, values }, own) {
  const input = element(name === "type" ? "select" : isText ? "textarea" : "input", { name, mark: `field ${name}` });
  const offered = values.length > 0 && element("datalist", { id: `values ${name}` }, values.map((value) => new Option("", shownValue(name, value))));
  if (offered) input.setAttribute("list", offered.id);
  if (name === "type") {
    const types = new Set([...Object.keys(state.form.types), own.type ?? ""]);
    fill(input, [...types].map((each) => new Option(state.form.types[each]?.title ?? each, each)));
  }
  input.onfocus = () => asked.add(name);
  return element("label", {}, span("quiet", title), input, offered);
}

// Controls are made anew only when other ones are needed, so that typing is never disturbed.
export function showFields() {
  const card = openCard();
  const own = card?.values ?? {};
  const fields = wantedFields(own);
  const needed = JSON.stringify([own.type, fields.map((each) => each.name)]);
  if (needed !== drawn) keepingFocus(() => fill($("fields"), fields.map((field) => control(field, own))));
  drawn = needed;
  for (const name of ["text", ...fields.map((each) => each.name)]) {
    const input = inputOf(name);
    const [value, shown] = [own[name] ?? "", shownValue(name, own[name] ?? "")];
    const isBeingTyped = input === document.activeElement && storedValue(name, input.value) === value;
    if (input.value !== shown && !isBeingTyped) input.value = shown;
    input.disabled = !card || Boolean(card.isDeleted);
  }
}

export function askFor(...names) {
  asked = new Set(names);
  showFields();
}

export function showConflicts(choose, locked = {}) {
  const card = openCard() ?? { rivals: {} };
  const conflict = ([name, rivals]) => div(
    "notice conflict", element("p", {}, `${titleOfField(name)}: ${say.conflict}`),
    [...new Set([card.values[name] ?? "", ...rivals])].map((value) =>
      button(shownValue(name, value) || say.empty, () => choose(name, value), { mark: `keep ${name} ${value}` })),
  );
  keepingFocus(() => fill(
    $("conflicts"),
    card.isDeleted && div("notice", say.deleted),
    card.isOrphan && div("notice", say.orphan),
    Object.entries(card.rivals).map(conflict),
    locked.text && div("notice", `${say.text}: ${locked.text}`),
  ));
  for (const input of $("editor").querySelectorAll("[name]")) {
    input.title = locked[input.name] ?? "";
    input.readOnly = Boolean(input.title);
    input.parentElement.classList.toggle("locked", Boolean(input.title));
  }
}
