// A query, read and tried as Query/Search/Search.swift does.

/** @typedef {{isName: boolean, values: (tree: Tree, row: number) => string[]}} Field */

/**
 * The folded letters and digits alone.
 * @param {string} text
 */
function squashed(text) {
  return String.fromCodePoint(...new Pattern(text, false).letters);
}

/**
 * What `FIELD:word` can look in, by squashed name.
 * @type {Map<string, Field>}
 */
const searchFields = new Map();
data.fields.forEach(({ heading, isName }, index) => {
  searchFields.set(squashed(heading), { isName, values: (tree, row) => [tree.nodes[row].values[index] || ""] });
});
/** @type {[string, (tree: Tree, row: number) => Entry[]][]} */
const fieldOwners = [
  ["", (tree, row) => [tree.nodes[row]]],
  ["manager", (tree, row) => (managerTree ? managerTree.parentsOf(tree.nodes[row]) : none)],
  ["dotted", (tree, row) => (tree.nodes[row].kind === "department" ? [] : tree.nodes[row].dotted.map((i) => nodes[i]))],
  ["head", (tree, row) => tree.nodes[row].heads.map((index) => nodes[index])],
  ["department", (tree, row) => {
    if (tree.nodes[row].kind === "department") return none;
    return tree === departmentTree && tree.parents[row] >= 0
      ? [tree.nodes[tree.parents[row]]] : departmentsOf(tree.nodes[row]);
  }],
];
for (const [link, owners] of fieldOwners) {
  for (const key of /** @type {const} */ (["id", "name", "title", "email", "description"])) {
    /** @type {Field} */
    const field = { isName: key === "name", values: (tree, row) => owners(tree, row).map((node) => node[key]) };
    searchFields.set(link + key, field);
    if (link && key === "name") searchFields.set(link, field);
  }
}
searchFields.set("kind", {
  isName: false, values: (tree, row) => [tree.nodes[row].kind === "department" ? "department" : "person"],
});
searchFields.set("path", {
  isName: true, values: (tree, row) => [tree.ancestors(row).map((above) => tree.nodes[above].name).join(" / ")],
});

/** One word of a query, with the field that it is confined to, if any. */
class Term {
  /** @param {string} text @param {Field} [field] */
  constructor(text, field) {
    this.field = field;
    this.id = Term.lowerASCII(text);
    const [plain, spelledOut] = [new Pattern(text, false), new Pattern(text, true)];
    const differs = String(plain.letters) !== String(spelledOut.letters);
    this.patterns = plain.letters.length === 0 ? [] : differs ? [plain, spelledOut] : [plain];
  }

  /** @param {string} text */
  static lowerASCII(text) {
    return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  }

  /** @param {Entry} node */
  isIDOf(node) {
    return node.id.length === this.id.length && Term.lowerASCII(node.id) === this.id;
  }

  /** @param {string} text @param {boolean} isName */
  firstMatch(text, isName, start = 0) {
    let found;
    for (const pattern of this.patterns) found = found || pattern.firstMatch(text, isName, start);
    return found;
  }
}

/** All its words must match. */
class Search {
  /** @param {string} typed */
  constructor(typed) {
    const blank = "[\\p{White_Space}\\u200b\\u200e\\u200f\\ufeff]+";
    const query = typed.replace(new RegExp(`^${blank}|${blank}$`, "gu"), "").normalize("NFC");
    /** @type {Term[]} */
    this.terms = [];
    /** Why the query cannot be answered, if it cannot. */
    this.problem = "";
    for (const quoted of query.match(/(?:"[^"]*"?|[^"\p{White_Space}])+/gu) || []) {
      const token = quoted.replace(/"/g, "");
      const parts = /^:*([^:]+):(.+)$/s.exec(token);
      const named = parts && !nodes.some((node) => node.id === token) ? parts : undefined;
      const field = named && searchFields.get(squashed(named[1]));
      if (named && !field) this.problem = `This page has no field “${named[1]}”`;
      for (const word of (named ? named[2] : token).split(/[\p{White_Space},;，、]/u)) {
        if (word) this.terms.push(new Term(word, field));
      }
    }
    const lettered = this.terms.filter((term) => term.patterns.length > 0);
    if (lettered.length > 0) this.terms = lettered;
    if (this.terms.length > 64) this.problem = "The search has more than 64 words";
    /** The whole query, which may be an id with spaces or commas in it. */
    this.whole = this.terms.length > 1 ? new Term(query) : undefined;
  }

  /**
   * Whether each row matches.
   * @param {Tree} tree
   */
  matches(tree) {
    const found = new Uint8Array(tree.count);
    for (let row = 0; row < tree.count && !this.problem; row++) {
      found[row] = Number(this.terms.every((term) => this.termMatches(term, tree, row)));
    }
    return found;
  }

  /** @param {Term} term @param {Tree} tree @param {number} row */
  termMatches(term, tree, row) {
    const [node, field] = [tree.nodes[row], term.field];
    if (field) return field.values(tree, row).some((value) => term.firstMatch(value, field.isName));
    return term.firstMatch(node.name, true) || term.firstMatch(node.title, false)
      || term.firstMatch(node.email, false) || term.firstMatch(node.description, false)
      || term.isIDOf(node) || (this.whole && this.whole.isIDOf(node))
      || (tree.by === "manager" && departmentsOf(node).some((department) => term.firstMatch(department.name, true)));
  }

  /**
   * The parts of a name or a detail that the words match, by their starts.
   * @param {string} text
   * @param {boolean} isName
   */
  highlights(text, isName) {
    const ranges = [];
    const shown = (isName ? ["name"] : ["title", "description"]).map((name) => searchFields.get(name));
    for (const term of this.terms.filter(({ field }) => !field || shown.includes(field))) {
      for (let range = term.firstMatch(text, isName); range; range = term.firstMatch(text, isName, range[1])) {
        ranges.push(range);
      }
    }
    return ranges.sort((one, other) => one[0] - other[0]);
  }
}
