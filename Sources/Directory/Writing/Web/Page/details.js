// The card of one person or department.

/** How many entries of a list are drawn at a time. */
const LIST_STEP = 50;

/** @param {Entry} node @param {(Node | string)[]} children */
function linkTo(node, ...children) {
  const link = element("a", "", ...children);
  link.href = addressOf(node);
  // Faulty data can give two nodes one id, which the address alone would not tell apart.
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    page.goTo(node);
  });
  return link;
}

/**
 * A link for what is plainly one address, and text for anything else.
 * @param {string} address
 */
function mailLink(address) {
  if (!/^[^\s@:<>"(),;\\]+@[^\s@:<>"(),;\\]+$/.test(address)) return address;
  const link = element("a", "", address);
  link.href = "mailto:" + address.split("@").map(encodeURIComponent).join("@");
  return link;
}

/**
 * A link for what is plainly one phone number, and text for anything else.
 * @param {string} number
 */
function phoneLink(number) {
  if (!/^\+?[\d ()./-]*\d[\d ()./-]*$/.test(number)) return number;
  const link = element("a", "", number);
  // The nought in +44 (0)20 is dialled only from inside the country.
  link.href = "tel:" + number.replace(/^(\+\d+ *)\(0\)/, "$1").replace(/[^+\d]/g, "");
  return link;
}

/** @param {string} heading @param {Entry[]} entries */
function listSection(heading, entries) {
  if (entries.length === 0) return "";
  const list = element("ul", "");
  const more = button("more", "Show more", () => {
    const added = list.childElementCount;
    extend();
    list.querySelectorAll("a")[added].focus();
  });
  function extend() {
    for (const node of entries.slice(list.childElementCount, list.childElementCount + LIST_STEP)) {
      const [name, detail] = [element("bdi", "name", node.name), element("bdi", "detail", detailOf(node))];
      const text = element("span", "text", name, " ", detail);
      list.append(element("li", "", linkTo(node, badge(node), text)));
    }
    more.hidden = list.childElementCount === entries.length;
  }
  extend();
  const count = entries.length > 3 ? element("span", "", ` ${entries.length.toLocaleString("en")}`) : "";
  return element("section", "", element("h3", "", heading, count), list, more);
}

/**
 * Addresses, departments and added fields.
 * @param {Entry} node
 */
function facts(node) {
  const list = element("dl", "");
  const add = (/** @type {string} */ term, /** @type {(Node | string)[]} */ value) => {
    if (value.some(Boolean)) list.append(element("dt", "", term), element("dd", "", ...value));
  };
  add("E-mail", [mailLink(node.email)]);
  const tree = departmentTree;
  for (const row of tree ? tree.rowsOf(node) : []) {
    const path = tree ? tree.ancestors(row).map((above) => tree.nodes[above]) : [];
    const links = path.flatMap((above) => [" / ", linkTo(above, element("bdi", "", above.name))]);
    add(node.kind === "department" ? "Part of" : "Department", links.slice(1));
  }
  if (node.title && node.title !== node.name) add("About", [node.description]);
  data.fields.forEach(({ heading, isPhone }, index) => {
    const value = node.values[index] || "";
    if (value !== node.email && value !== node.description) add(heading, [isPhone ? phoneLink(value) : value]);
  });
  const color = colorOf(node);
  if (data.legend && color) add(data.legend.title, [swatch(color)]);
  return list;
}

/** @param {Entry} node */
function detailsOf(node) {
  const isDepartment = node.kind === "department";
  const tree = isDepartment ? departmentTree : managerTree;
  const row = tree ? tree.firstRows[node.index] : -1;
  const [above, below] = tree && row >= 0
    ? [tree.ancestors(row), tree.children(row)].map((rows) => rows.map((other) => tree.nodes[other])) : [none, none];
  const close = button("close", "×", () => page.choose(undefined));
  close.setAttribute("aria-label", "Close the details");
  const title = element("div", "", element("h2", "", element("bdi", "", node.name)), element("p", "", detailOf(node)));
  const parts = [element("div", "heading", badge(node), title, close), facts(node)];
  const sections = [
    listSection("Head", node.heads.map((index) => nodes[index])),
    listSection("Chain of command", isDepartment ? [] : above),
    listSection("Dotted line to", node.dotted.map((index) => nodes[index])),
    listSection("Head of", nodes.filter((other) => other.heads.includes(node.index))),
    listSection("Departments", below.filter((other) => other.kind === "department")),
    listSection(isDepartment ? "People" : "Direct reports", below.filter((other) => other.kind !== "department")),
    listSection("Dotted-line reports", nodes.filter((other) => other.dotted.includes(node.index))),
  ];
  const print = tree && below.length > 0
    ? button("more", isDepartment ? "Print this department" : "Print this team", () => printUnit(tree, row)) : "";
  return [...parts, ...sections, print];
}
