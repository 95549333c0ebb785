// The editor: opening, changing, checking and saving cards.

import { $, button, fill, reporting, say, tell, withProgress } from "./dom.js";
import { clearFeedback, showFeedback, showMarks, write } from "./feedback.js";
import { askFor, inputOf, showConflicts, showFields } from "./fields.js";
import { clearFilters, showList, startList } from "./list.js";
import { call, edit, openCard, state, storedValue } from "./store.js";

const PAUSE = 200;
const REVIEW_PAUSE = 1000;
const text = $("text");
let revision = 0; // Answers about older text are dropped.
let composing = false;
let locked = {};
let timer;

export function open(key) {
  state.key = key;
  sessionStorage.setItem("open", key);
  locked = {};
  askFor();
  clearFeedback();
  showCard();
  $("cards").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  refresh(0);
}

function showCard() {
  const card = openCard();
  if (!composing) showFields();
  showConflicts((name, value) => act("choose", { [name]: value }), locked);
  showList();
  $("revert").disabled = !card?.isChanged;
  $("try").disabled = $("copy").disabled = $("delete").disabled = !card || Boolean(card.isDeleted);
}

// The button that was pressed is about to be disabled or removed, so the focus moves on.
function act(action, values = {}) {
  edit(state.key, values, action);
  (inputOf(Object.keys(values)[0] ?? "") ?? $("cards").querySelector("[aria-current=true]") ?? $("search")).focus();
  refresh(0);
}

export async function check() {
  const asked = ++revision;
  await call("sync");
  const found = await call("check");
  if (asked !== revision) return;
  state.statuses = found.statuses;
  locked = found.card?.locked ?? {};
  showCard();
  if (found.card) showFeedback(found.card);
  else clearFeedback();
  clearTimeout(timer);
  timer = setTimeout(reporting(review), REVIEW_PAUSE);
  if (document.activeElement === text) await complete();
}

async function review() {
  if ((await call("review")).hasNews && !composing) await check();
}

// Nothing is checked while an IME is composing: its text is not yet what the designer means.
export function refresh(pause) {
  revision++;
  clearTimeout(timer);
  for (const fix of $("problems").querySelectorAll("button")) fix.disabled = true;
  if (!composing) timer = setTimeout(reporting(check), pause);
}

async function complete() {
  const before = () => text.value.slice(0, text.selectionStart);
  const typed = before();
  const { words } = await call("complete", { typed });
  if (composing || typed !== before()) return;
  fill($("completions"), words.map(({ start, word }) =>
    button(word, () => typed === before() && write(text, start, [...typed].length, word))));
}

async function save() {
  if (document.activeElement === $("save")) document.querySelector("[role=tab][aria-selected=true]").focus();
  tell((await withProgress(say.saving, () => call("save"))).message);
  refresh(0);
}

function add(values) {
  const ids = new Set(state.cards.map((each) => each.values.id));
  let id = state.cards.at(-1)?.values.id;
  while (id && ids.has(id)) id = id.replace(/\d*$/, (n) => String(BigInt(n) + 1n).padStart(n.length, "0"));
  const key = crypto.randomUUID();
  edit(key, { ...values, id: id ?? "" });
  clearFilters();
  open(key);
  inputOf("name").select();
}

function takeCards({ detail: faults }) {
  $("faults").textContent = faults.join("\n");
  if (!openCard() && state.cards.length) open(state.cards[0].key);
  else showCard();
}

function takeInput({ target }) {
  if (!target.name) return;
  edit(state.key, { [target.name]: storedValue(target.name, target.value) });
  tell("");
  if (target === text) showMarks([]);
  if (target.name === "type") showFields();
  $("save").disabled = $("unsaved").hidden = false;
  refresh(PAUSE);
}

export function startEditor() {
  state.key = sessionStorage.getItem("open") ?? "";
  startList(open);
  document.addEventListener("cards", takeCards);
  document.addEventListener("compositionstart", () => { composing = true; refresh(PAUSE); fill($("completions")); });
  document.addEventListener("compositionend", () => { composing = false; refresh(PAUSE); });
  document.onkeydown = (event) => {
    if (event.key === "s" && (event.ctrlKey || event.metaKey) && !event.isComposing) {
      event.preventDefault();
      $("save").click();
    }
  };
  $("editor").oninput = takeInput;
  text.onclick = reporting(complete);
  text.onkeyup = reporting(async (event) => !composing && /^(Arrow|Home|End)/.test(event.key) && complete());
  $("every").onchange = showFields;
  $("new").onclick = () => add({ type: openCard()?.values.type ?? Object.keys(state.form.types)[0] });
  $("copy").onclick = () => add(openCard().values);
  $("revert").onclick = () => act("revert");
  $("delete").onclick = () => act("delete");
  $("save").onclick = reporting(save);
}
