// What the command says of the plan, and how the page shows it. The command takes the steps and works out the figures.

/**
 * @typedef {object} PlanState
 * @property {{version: number, file: string, steps: string[], canRedo: boolean, refusal?: string}} plan
 * @property {number[]} origins For each node, its index among today's, or -1.
 * @property {[number, NodeData][]} nodes Those that are not as they are today, by index.
 * @property {TreeData[]} trees
 * @property {[number, string][]} marks The nodes that are added, moved or changed.
 * @property {number[]} removed Indices among today's nodes.
 * @property {string} spellings Those of the letters in the new names.
 * @property {{headings: string[], groups: {name: string, before: string[], after: string[]}[], more: number}} figures
 */

const todaysTrees = trees;

/**
 * A tree with the removed nodes drawn in again, each under the parent that it has today.
 * @param {TreeData} tree @param {PlanState} state @param {Int32Array} indices For each of today's nodes, its new index.
 */
function withRemoved(tree, state, indices) {
  const today = todaysTrees.find(({ by }) => by === tree.by);
  if (!today || state.removed.length === 0) return tree;
  /** @type {Map<number, number[]>} */
  const below = new Map();
  for (const origin of state.removed.filter((index) => today.firstRows[index] >= 0)) {
    const parentRow = today.parents[today.firstRows[origin]];
    const parent = parentRow < 0 ? -1 : indices[today.nodes[parentRow].index];
    if (!below.get(parent)?.push(indices[origin])) below.set(parent, [indices[origin]]);
  }
  /** @type {TreeData} */
  const result = { by: tree.by, nodes: [], depths: [], people: [], open: [], faults: [] };
  /** @type {(node: number, depth: number, people: number) => void} */
  const addRow = (node, depth, people) => {
    result.open.push(result.nodes.push(node) - 1);
    result.depths.push(depth);
    result.people.push(people);
    const removed = below.get(node) || none;
    below.delete(node);
    for (const child of removed) addRow(child, depth + 1, 0);
  };
  const faults = new Map(tree.faults);
  tree.nodes.forEach((node, row) => {
    const fault = faults.get(row);
    if (fault) result.faults.push([result.nodes.length, fault]);
    addRow(node, tree.depths[row], tree.people[row]);
  });
  for (const root of below.get(-1) || none) addRow(root, 0, 0);
  return result;
}

/**
 * Shows the planned directory. What was open stays open, and the cursor stays on its card.
 * @param {PlanState} state
 */
function showDirectory(state) {
  const origins = state.origins.concat(state.removed);
  const records = origins.map((origin) => data.nodes[origin]);
  for (const [index, record] of state.nodes) records[index] = record;
  const indices = new Int32Array(data.nodes.length).fill(-1);
  origins.forEach((origin, index) => origin >= 0 && (indices[origin] = index));
  for (const [letter, spelling] of readTable(state.spellings)) spellings.set(letter, spelling);
  knownReadings.clear();

  setDirectory(records, state.trees.map((tree) => withRemoved(tree, state, indices)));
  nodes.forEach((node, index) => (node.origin = origins[index]));
  for (const [index, mark] of state.marks) nodes[index].mark = mark;
  for (const node of nodes.slice(state.origins.length)) {
    Object.assign(node, { mark: "removed", isAbsent: true, dotted: none, heads: none });
  }
  const newcomers = nodes.filter((node) => node.origin < 0);
  page.follow((old) => (old.origin >= 0 ? nodes[indices[old.origin]]
    : newcomers.find((node) => node.id === old.id && node.kind === old.kind)));
}

/**
 * The whole has all its figures. A group has those that differ from today's.
 * @param {PlanState["figures"]} figures
 */
function showFigures({ headings, groups, more }) {
  const cell = (/** @type {"row" | "col"} */ scope, /** @type {string} */ text) =>
    Object.assign(element("th", "", element("bdi", "", text)), { scope });
  const tables = groups.map(({ name, before, after }, place) => {
    const rows = headings.map((heading, index) => {
      const isSame = before[index] === after[index];
      if (isSame && place > 0) return "";
      const values = [element("td", "", before[index]), element("td", isSame ? "" : "differs", after[index])];
      return element("tr", "", cell("row", heading), ...values);
    });
    const top = element("tr", "", cell("col", name), cell("col", "Today"), cell("col", "Plan"));
    return element("table", "", element("thead", "", top), element("tbody", "", ...rows));
  });
  const rest = more > 0 ? element("p", "", `And ${counted(more, "more group", "more groups")}.`) : "";
  byID("figures").replaceChildren(...tables, rest);
}

/** @param {PlanState["plan"]} plan */
function showSteps({ file, steps, canRedo }) {
  const mostListed = 500;
  const list = /** @type {HTMLOListElement} */ (byID("steps"));
  list.replaceChildren(...steps.slice(-mostListed).map((step) => element("li", "", element("bdi", "", step))));
  list.start = Math.max(0, steps.length - mostListed) + 1;
  list.scrollTop = list.scrollHeight;
  byID("saved").textContent = steps.length > 0
    ? `${counted(steps.length, "step", "steps")}, saved in ${file}` : "Drag a card onto another to move it.";
  byID("undo").setAttribute("aria-disabled", String(steps.length === 0));
  byID("redo").setAttribute("aria-disabled", String(!canRedo));
}

/** @param {string} text @param {boolean} isRefusal */
function say(text, isRefusal = false) {
  byID("message").textContent = text.charAt(0).toUpperCase() + text.slice(1);
  byID("message").className = isRefusal ? "refusal" : "";
}

/** Sends orders to the command, one after another, and shows its answers. */
class PlanLink {
  constructor() {
    this.version = -1;
    this.queue = Promise.resolve(true);
  }

  /**
   * Resolves to whether it was done.
   * @param {string} order @param {Record<string, string | number | boolean>} details
   */
  send(order, details = {}) {
    // Cards are named by their places in the answer that was showing.
    const shown = "node" in details || "to" in details ? this.version : undefined;
    this.queue = this.queue.then(async () => {
      byID("plan").setAttribute("aria-busy", "true");
      const all = { ...details, version: shown ?? this.version, by: page.hierarchy.tree.by };
      const query = Object.entries(all).map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join("&");
      const response = await fetch(`${order}?${query}`, { method: "POST" });
      if (!response.ok) throw new Error(await response.text() || "That is too long.");
      return this.show(await response.json());
    }).catch((error) => {
      say(error instanceof TypeError ? "The command has ended. Every step so far is saved." : error.message, true);
      return false;
    }).finally(() => byID("plan").setAttribute("aria-busy", "false"));
    return this.queue;
  }

  /** @param {PlanState} state */
  show(state) {
    if (state.plan.version !== this.version) showDirectory(state);
    this.version = state.plan.version;
    showFigures(state.figures);
    showSteps(state.plan);
    say(state.plan.refusal || "", true);
    return !state.plan.refusal;
  }
}
