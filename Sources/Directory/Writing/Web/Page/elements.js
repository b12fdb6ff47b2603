// The pieces that all views are made of. Users' text only ever becomes text nodes.

/** @param {string} id */
function byID(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  for (const child of children) made.append(child);
  return made;
}

/** @param {string} className @param {string} text @param {() => void} action */
function button(className, text, action) {
  const made = element("button", className, text);
  made.type = "button";
  made.addEventListener("click", action);
  return made;
}

/** @param {number} count @param {string} one @param {string} many */
function counted(count, one, many) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/**
 * A round badge with a person's initials, or a square one for a department.
 * @param {Entry} node
 */
function badge(node) {
  const initials = (node.name.match(/\p{L}[\p{L}\p{M}'’-]*/gu) || []).map((word) => Array.from(word)[0]);
  const isDepartment = node.kind === "department";
  const letters = isDepartment || initials.length < 2 ? initials.slice(0, 1) : [initials[0], initials.pop()];
  const hue = codePoints(node.name.slice(0, 40)).reduce((sum, value) => (sum * 31 + value) % 360, 0);
  const made = element("span", `badge ${node.kind}`, isDepartment || node.kind === "person" ? letters.join("") : "");
  made.style.setProperty("--hue", String(hue));
  made.setAttribute("aria-hidden", "true");
  if (data.photos && data.photos[node.index]) {
    const photo = element("img", "");
    photo.src = data.photos[node.index];
    photo.alt = "";
    made.replaceChildren(photo);
  }
  return made;
}

/**
 * The colour of a node and what it means, if it has one.
 * @param {Entry} node
 */
function colorOf(node) {
  return data.legend && data.legend.entries[data.legend.nodes[node.index]];
}

/** @param {[string, string]} entry A colour and what it means. */
function swatch([color, label]) {
  const made = element("bdi", "swatch", label);
  made.style.setProperty("--color", color);
  return made;
}

/**
 * The title or description, and whether the post is empty.
 * @param {Entry} node
 */
function detailOf(node) {
  const isMarked = node.kind !== "person" && node.kind !== "department";
  const standing = isMarked ? node.kind[0].toUpperCase() + node.kind.slice(1) : "";
  const text = node.title && node.title !== node.name ? node.title : node.description;
  return [text, standing.toLowerCase() === node.name.toLowerCase() ? "" : standing].filter(Boolean).join(" · ");
}

/**
 * The detail, followed in the manager view by the departments.
 * @param {Tree} tree
 * @param {number} row
 */
function longDetailOf(tree, row) {
  const places = tree.by === "manager" ? departmentsOf(tree.nodes[row]).map(({ name }) => name) : [];
  return [detailOf(tree.nodes[row]), ...places].filter(Boolean).join(" · ");
}

/** @param {"name" | "detail"} role @param {string} text @param {Search | undefined} search */
function highlighted(role, text, search) {
  const made = element("bdi", role);
  let position = 0;
  for (const [start, end] of search ? search.highlights(text, role === "name") : []) {
    if (end <= position) continue;
    made.append(text.slice(position, start), element("mark", "", text.slice(Math.max(position, start), end)));
    position = end;
  }
  made.append(text.slice(position));
  return made;
}

/** @type {Record<string, string | undefined>} */
const faultWording = {
  "cycle": "In a loop", "self-parent": "Under itself", "ambiguous-parent": "Link is ambiguous",
  "missing-parent": "Link is broken",
};

/**
 * A row of the outline or a card of the chart, with its ARIA role.
 * @param {"row" | "card"} shape @param {Rows} rows @param {number} row
 */
function treeItem(shape, rows, row) {
  const { tree, filter } = rows;
  const node = tree.nodes[row];
  const search = filter && filter.matches[row] ? filter.search : undefined;
  const detail = shape === "row" ? longDetailOf(tree, row) : detailOf(node);
  const text = element("span", "text", highlighted("name", node.name, search), " ");
  if (detail) text.append(highlighted("detail", detail, search), " ");
  const fault = tree.faults.get(row);
  if (fault) text.append(element("span", "fault", faultWording[fault] || fault), " ");
  const item = element("div", `${shape} ${node.kind}${search ? " match" : ""}`, badge(node), text);
  if (tree.isGroup(row) || tree.people[row] > 0) {
    item.append(element("span", "count", counted(tree.people[row], "person", "people")));
  }
  if (node.mark) {
    item.classList.add(node.mark);
    (shape === "row" ? text : item).append(element("span", "step", node.mark));
  }
  const color = colorOf(node);
  if (color) {
    item.classList.add("colored");
    item.style.setProperty("--color", color[0]);
  }
  item.id = `${shape}-${row}`;
  item.dataset.row = String(row);
  item.title = [node.name, detail, color && color[1]].filter(Boolean).join("\n");
  item.setAttribute("role", "treeitem");
  item.setAttribute("aria-level", String(tree.depths[row] + 1));
  item.setAttribute("aria-posinset", String(rows.ordinals[row]));
  item.setAttribute("aria-setsize", String(rows.childCounts[tree.parents[row] + 1]));
  return item;
}

/**
 * Brings an item up to date with what is open and chosen.
 * @param {HTMLElement} item @param {Rows} rows @param {number} row @param {Entry | undefined} chosen
 */
function markItem(item, rows, row, chosen) {
  if (rows.tree.isGroup(row)) item.setAttribute("aria-expanded", String(rows.isOpen(row)));
  item.setAttribute("aria-selected", String(rows.tree.nodes[row] === chosen));
  item.classList.toggle("cursor", row === rows.cursor);
}

/**
 * Tells screen readers which item keys act on.
 * @param {HTMLElement} container
 * @param {HTMLElement | undefined} item
 */
function pointAt(container, item) {
  if (item) container.setAttribute("aria-activedescendant", item.id);
  else container.removeAttribute("aria-activedescendant");
}
