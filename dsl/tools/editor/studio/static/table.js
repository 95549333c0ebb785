// The table. The server plays the match; this shows it, and sends the designer's moves.

import { drawBoard, fitBoard } from "./board.js";
import { forgetReadings, startCards } from "./card.js";
import { Decision } from "./decision.js";
import { $, div, fill, keepingFocus, reporting, say, span, tell } from "./dom.js";
import { emptyTrial, SetUp } from "./setup.js";
import { call, state } from "./store.js";

const table = sessionStorage.getItem("table") ?? crypto.randomUUID();
let trial = JSON.parse(sessionStorage.getItem("trial"));
let furniture, setUp, decision;
let view = null;
let isSettingUp = false;
let lastWork = Promise.resolve();
let waiting = 0;

function draw() {
  keepingFocus(() => {
    const asked = view?.decision;
    $("setting").hidden = !isSettingUp;
    $("playing").hidden = $("log").hidden = isSettingUp || !view;
    $("recording").hidden = isSettingUp || !view?.trial;
    $("set-up").ariaPressed = isSettingUp;
    $("heading").textContent = view?.heading ?? "";
    fill($("facts"), (view?.facts ?? []).map((each) => span("chip", each)));
    if (isSettingUp) setUp.draw(Boolean(view));
    if (!view) return fill($("board"));
    drawBoard(view, furniture, isSettingUp ? setUp : decision);
    decision.draw();
    for (const id of ["pass", "run_on", "end_turn"]) $(id).disabled = !asked?.pass;
    $("suggest").hidden = $("concede").hidden = Boolean(view.trial) || !asked;
    $("undo").disabled = !view.canUndo;
  });
}

// As in a terminal, a turn opens with "--", and a change with "-", set in if it has a cause above it.
function logLine(line) {
  const [, lead = "", words] = line.match(/^(-- |- | {2}- )?(.*?)(?: --)?$/s);
  return div({ "-- ": "turn", "- ": "change", "  - ": "change caused", "": "cause" }[lead], words);
}

function showEndOfLog() {
  $("log").scrollTop = $("log").scrollHeight;
}

function show(shown) {
  view = shown;
  trial = view.trial ?? trial;
  sessionStorage.setItem("trial", JSON.stringify(trial));
  decision = new Decision(view, (keys) => move("answer", keys), draw);
  Object.assign($("trouble"), { textContent: view.notices.join("\n"), className: "notice" });
  fill($("detail"));
  draw();
  fill($("log"), view.log.map(logLine));
  showEndOfLog();
  $("board").querySelector(isSettingUp ? "[aria-pressed=true]" : ".lit")?.scrollIntoView({ block: "nearest" });
}

// If what had the focus is gone, it goes to the first thing that answers the new decision.
function findFocus() {
  const focused = document.activeElement;
  if ($("table").hidden || (focused !== document.body && !focused.disabled && focused.offsetParent)) return;
  const places = ["#decision :is(button, input):enabled", "#board .lit", "#moves button:enabled", "#find"];
  places.map((each) => document.querySelector(each)).find((each) => each?.offsetParent)?.focus({ preventScroll: true });
}

function showError({ message }) {
  Object.assign($("trouble"), { textContent: message, className: "notice error" }).scrollIntoView({ block: "nearest" });
}

// Work is done in the order of the clicks. What is refused is said above the board.
function work(task) {
  $("table").ariaBusy = ++waiting > 0;
  lastWork = lastWork.then(task).catch(showError).then(() => {
    $("table").ariaBusy = --waiting > 0;
    findFocus();
  });
}

function move(kind, keys = []) {
  const version = view.version;
  work(async () => show(await call("move", { table, move: kind, keys, version })));
}

async function furnish() {
  forgetReadings();
  furniture = await call("furnish");
  setUp ??= new SetUp(furniture, () => trial, changeTrial, draw);
  ["p1", "p2"].forEach((seat, at) => {
    const list = $(`deck-${seat}`);
    const chosen = list.value || furniture.decks[at];
    fill(list, furniture.decks.map((name) => new Option(name, name, false, name === chosen)));
  });
}

async function lay(next) {
  show(await call("start", { table, start: next }));
}

// A position that cannot be laid out is kept all the same, so that it can be mended.
async function layOrMend(next) {
  try {
    await lay(next);
  } catch (error) {
    [trial, view, isSettingUp] = [next, null, true];
    draw();
    throw error;
  }
}

function changeTrial(alter) {
  work(async () => {
    const next = structuredClone(trial);
    alter(next);
    await (view ? lay(next).finally(draw) : layOrMend(next));
  });
}

async function offer() {
  const { start } = await call("offer").catch(async (error) => {
    if (!view) await layOrMend(trial ?? emptyTrial());
    throw error;
  });
  isSettingUp = false;
  await layOrMend(start);
}

const mayLeaveGame = () => !view || view.trial || view.result || !view.canUndo || confirm(say.leave_game);

export const tryOpenCard = () => (mayLeaveGame() ? work(() => furnish().then(offer)) : enterTable());

// The match goes on where it was, with the cards as they are now.
export const enterTable = () => work(async () => {
  await furnish();
  const shown = await call("move", { table }).catch(() => null);
  if (shown) show(shown);
  else if (trial || !state.key) await layOrMend(trial ?? emptyTrial());
  else await offer();
});

function toggleDealing(isShown) {
  $("dealing").hidden = !isShown;
  $("whole-game").ariaExpanded = isShown;
  fitBoard();
}

async function deal() {
  const decks = [$("deck-p1").value, $("deck-p2").value];
  const start = { type: "game", decks, bot: $("bot").value || null, blank_uncompiled: $("blank").checked };
  const shown = await call("start", { table, start });
  isSettingUp = false;
  toggleDealing(false);
  show(shown);
}

export function startTable(editCard) {
  const setSettingUp = (value) => work(() => { isSettingUp = value; return layOrMend(trial ?? emptyTrial()); });
  sessionStorage.setItem("table", table);
  startCards(editCard);
  new ResizeObserver(showEndOfLog).observe($("log"));
  new ResizeObserver(fitBoard).observe($("felt"));
  for (const kind of ["run_on", "end_turn", "undo", "suggest", "concede"]) $(kind).onclick = () => move(kind);
  $("pass").onclick = () => move("answer", [view.decision.pass]);
  $("set-up").onclick = () => { if (mayLeaveGame()) setSettingUp(!isSettingUp); };
  $("play").onclick = () => setSettingUp(false);
  $("whole-game").onclick = () => toggleDealing($("dealing").hidden);
  $("dealing").onsubmit = (event) => { event.preventDefault(); if (mayLeaveGame()) work(deal); };
  $("recording").onsubmit = reporting(async (event) => {
    event.preventDefault();
    tell("");
    tell((await call("scenario", { table, typed: $("scenario-name").value })).message);
  });
}
