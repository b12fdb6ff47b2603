// Connects the editor's controls and keys, and starts it.

const planLink = new PlanLink();
const cardForm = new CardForm();
const drag = new Drag(moveCard);
/**
 * The card that has been picked up by key or button, and waits for its place.
 * @type {Entry | undefined}
 */
let carried;

/** The card that the cursor is on, unless it has been removed. */
function currentCard() {
  const { tree, cursor } = page.view.rows;
  const node = tree.nodes[cursor];
  if (node?.mark !== "removed") return node;
  say(`${node.name} has been removed. Undo brings the card back.`, true);
  return undefined;
}

/** @param {Entry} node @param {Entry} target @param {boolean} hasShift */
async function moveCard(node, target, hasShift) {
  const team = hasShift || /** @type {HTMLInputElement} */ (byID("with-team")).checked;
  page.view.rows.reveal(page.view.rows.tree.firstRows[target.index]);
  if (await planLink.send("move", { node: node.index, to: target.index, team })) showCard(page.successor(node));
}

/** @param {Entry | undefined} node */
function showCard(node) {
  const { view, view: { rows } } = page;
  if (!node || rows.tree.firstRows[node.index] < 0) return;
  rows.reveal(rows.tree.firstRows[node.index]);
  view.rearrange();
  view.showCursor(false);
}

/** @param {Entry | undefined} node */
function carry(node) {
  carried = node;
  byID("move").textContent = node ? "Drop here" : "Move";
  say(node ? `Moving ${node.name}: go to the new place, and press Drop here or Ctrl+V. Escape cancels.` : "");
}

/** @param {boolean} hasShift */
function dropCarried(hasShift) {
  const [node, target] = [carried, currentCard()];
  if (!node || !target) return;
  carry(undefined);
  moveCard(node, target, hasShift);
}

function addCard() {
  const place = currentCard();
  if (!place && nodes.length > 0) return;
  cardForm.open(place ? `Add to ${place.name}` : "Add", undefined, async (details) => {
    const isDone = await planLink.send("add", place ? { ...details, to: place.index } : details);
    const kind = details.kind === "department";
    if (isDone) showCard(nodes.filter((node) => node.origin < 0 && (node.kind === "department") === kind).pop());
    return isDone;
  });
}

function changeCard() {
  const node = currentCard();
  if (node) cardForm.open(`Change ${node.name}`, node, (more) => planLink.send("set", { ...more, node: node.index }));
}

/** @param {boolean} team */
function removeCard(team) {
  const node = currentCard();
  if (node) planLink.send("remove", { node: node.index, team });
}

/** @type {{id?: string, keys: string[], action: (hasShift: boolean) => unknown}[]} */
const editorActions = [
  { id: "move", keys: [], action: (hasShift) => (carried ? dropCarried(hasShift) : carry(currentCard())) },
  { keys: ["Control+x"], action: () => carry(currentCard()) },
  { keys: ["Control+v", "Control+Shift+v"], action: dropCarried },
  { id: "add", keys: ["Insert", "Control+Enter"], action: addCard },
  { id: "change", keys: ["F2"], action: changeCard },
  { id: "remove", keys: ["Delete"], action: () => removeCard(false) },
  { id: "remove-team", keys: ["Shift+Delete"], action: () => removeCard(true) },
  { id: "undo", keys: ["Control+z"], action: () => planLink.send("undo") },
  { id: "redo", keys: ["Control+y", "Control+Shift+z"], action: () => planLink.send("redo") },
];

for (const { id, action } of editorActions) {
  if (id) byID(id).addEventListener("click", (event) => action(event.shiftKey));
}
addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    drag.end();
    carry(undefined);
  }
  const modifiers = (event.ctrlKey || event.metaKey ? "Control+" : "") + (event.shiftKey ? "Shift+" : "");
  const typed = modifiers + (event.key.length === 1 ? event.key.toLowerCase() : event.key);
  const found = editorActions.find(({ keys }) => keys.includes(typed));
  // In the search field, these keys edit the text, unless a card is waiting to be dropped on the match.
  if (!found || (event.target === page.query && !(carried && found.action === dropCarried))) return;
  event.preventDefault();
  if (page.pendingSearch) page.search();
  found.action(event.shiftKey);
});
// A card's place in the list of nodes does not outlast a step.
page.onFollow = () => {
  if (carried) carry(undefined);
  drag.end();
};
for (const by of ["department", "manager"]) byID(`by-${by}`).addEventListener("click", () => planLink.send("look"));
addEventListener("focus", () => carried || cardForm.dialog.open || planLink.send("look"));

page.show(page.chart);
page.view.container.focus();
planLink.send("look");
