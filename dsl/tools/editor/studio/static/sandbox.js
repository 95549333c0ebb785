// The sandbox. A trial is a set-up and moves, which the server plays from the start each time.

import { $, button, call, cards, element, reporting, say, state, tell } from "./shared.js";

let trial = { placed: [], at: "", numbers: { p1: {}, p2: {} }, moves: [] };
let featured = null; // The open card's place in the set. It is the first that is placed.
let playedWith = "";
let revision = 0;

const keyOf = (card) => card.id || card.name || "";
const known = () => [...cards(), ...state.set.packCards].filter(keyOf);
const nameOf = (key) => known().find((each) => keyOf(each) === key)?.name || key;

export async function openSandbox() {
  const chosen = $("place-card").value;
  const options = new Map(known().map((each) => [keyOf(each), `${nameOf(keyOf(each))} (${each.type})`]));
  $("place-card").replaceChildren(...[...options].map(([key, title]) => new Option(title, key, false, key === chosen)));
  const card = keyOf(cards()[state.index] ?? {});
  const own = trial.placed.find((each) => each.featured);
  if (own) own.card = card;
  else if (card && featured !== state.index) {
    trial.placed.unshift({ player: "p1", zone: state.set.roles.hand, card, count: 1, states: "", featured: true });
  }
  featured = state.index;
  const now = JSON.stringify([state.index, cards()]);
  if (now !== playedWith) trial.moves = [];
  playedWith = now;
  await play(trial, true);
}

// A move that is refused is not kept. A set-up is, so that it can be mended.
async function play(next, keep = false) {
  const asked = ++revision;
  if (keep) trial = next;
  showSetUp();
  $("actions").inert = true;
  try {
    const view = await call("play", { trial: next });
    if (asked !== revision) return;
    trial = next;
    $("trouble").textContent = "";
    show(view);
  } catch (error) {
    if (asked !== revision) return;
    $("trouble").textContent = error.message;
    if (keep) for (const id of ["board", "actions", "log"]) $(id).replaceChildren();
  }
  $("actions").inert = false;
}

const setUp = (changes) => play({ ...trial, ...changes, moves: [] }, true);
const move = (step) => play({ ...trial, moves: [...trial.moves, { step, answers: [] }] });

function answer(chosen) {
  const last = trial.moves.at(-1);
  return play({ ...trial, moves: [...trial.moves.slice(0, -1), { ...last, answers: [...last.answers, chosen] }] });
}

function showSetUp() {
  $("placed").replaceChildren(...trial.placed.map((each) => element(
    "span", { className: "chip" },
    `${each.player} ${each.zone}: ${nameOf(each.card)}${each.count > 1 ? ` ×${each.count}` : ""} ${each.states}`,
    button("×", () => setUp({ placed: trial.placed.filter((other) => other !== each) }), { ariaLabel: say.remove }),
  )));
}

function show({ sides, log, question, actions, over }) {
  $("board").replaceChildren(...sides.map(({ player, facts, zones }) => element(
    "div", {}, element("b", {}, player), ` ${facts}`,
    ...zones.map((zone) => element(
      "div", {}, element("span", { className: "quiet" }, `${zone.name} ${zone.count} `),
      ...zone.cards.map((card) => element("span", { className: "chip" }, `${card.title} `, element("b", {}, card.facts))),
    )),
  )));
  $("log").textContent = log.join("\n");
  $("log").scrollTop = $("log").scrollHeight;
  $("undo").disabled = !trial.moves.length;
  $("advance").disabled = Boolean(question) || over;
  if (question) return ask(question);
  const name = nameOf(keyOf(cards()[state.index] ?? {}));
  const stuck = !trial.moves.length && !actions.some(({ step }) => step.card?.startsWith(name));
  $("actions").replaceChildren(
    ...actions.map(({ title, step }) => button(title, () => move(step))),
    stuck ? element("p", { className: "quiet" }, say.stuck) : "",
  );
}

function ask({ prompt, least, most, options }) {
  const isSingle = least === 1 && most === 1;
  let chosen = [];
  const done = button(say.done, () => answer(chosen), { className: "main", disabled: least > 0, hidden: isSingle });
  const buttons = options.map((title, place) => button(title, () => {
    if (isSingle) return answer([place]);
    chosen = chosen.includes(place) ? chosen.filter((each) => each !== place) : [...chosen, place];
    buttons.forEach((each, at) => {
      each.setAttribute("aria-pressed", chosen.includes(at));
      each.textContent = (chosen.includes(at) ? `${chosen.indexOf(at) + 1}. ` : "") + options[at];
    });
    done.disabled = chosen.length < least || chosen.length > most;
  }));
  const range = isSingle ? "" : least === most ? ` (${most})` : ` (${least}-${most})`;
  $("actions").replaceChildren(element("p", {}, prompt + range), ...buttons, done);
}

export function startSandbox(saveSet) {
  const { zones, roles, moments, numbers } = state.set;
  const options = (names, chosen) => names.map((name) => new Option(name, name, false, name === chosen));
  $("place-zone").append(...options(zones, roles.home));
  $("at").append(new Option(say.usual, ""), ...options(moments));
  $("advance").append(new Option(say.advance, ""), ...options(moments), new Option(say.next_turn, "next turn"));
  for (const player of ["p1", "p2"]) {
    for (const [name, value] of Object.entries(numbers)) {
      const input = element("input", { type: "number", value });
      input.onchange = () => {
        trial.numbers[player][name] = Math.trunc(input.value);
        setUp({});
      };
      $("numbers").append(element("label", {}, `${player} ${name} `, input));
    }
  }
  $("at").onchange = () => setUp({ at: $("at").value });
  $("advance").onchange = () => {
    move({ advance: $("advance").value });
    $("advance").value = "";
  };
  $("undo").onclick = () => play({ ...trial, moves: trial.moves.slice(0, -1) });
  $("placing").onsubmit = (event) => {
    event.preventDefault();
    const [card, player, zone, count, states] = ["card", "player", "zone", "count", "states"].map((id) => $(`place-${id}`).value);
    $("place-count").value = 1;
    setUp({ placed: [...trial.placed, { card, player, zone, count: Number(count), states }] });
  };
  $("recording").onsubmit = reporting(async (event) => {
    event.preventDefault();
    const played = structuredClone(trial);
    await saveSet();
    playedWith = JSON.stringify([state.index, cards()]);
    tell((await call("scenario", { trial: played, name: $("scenario-name").value })).message);
  });
}
