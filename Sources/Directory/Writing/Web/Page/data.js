// The exported data, and the trees that it describes.
"use strict";

/**
 * @typedef {[number, string, string, string, string, string, number[]?, number[]?, string[]?]} NodeData
 *   Kind, id, name, title, e-mail address, description, dotted lines, heads and the values of added fields.
 * @typedef {object} TreeData Rows in pre-order.
 * @property {"department" | "manager"} by
 * @property {number[]} nodes
 * @property {number[]} depths
 * @property {number[]} people Each row's headcount.
 * @property {number[]} open The rows that start open.
 * @property {[number, string][]} faults The rows that are roots only because of a fault.
 * @typedef {object} PageData
 * @property {"down" | "right"} direction
 * @property {{heading: string, isName: boolean, isPhone: boolean}[]} fields
 * @property {{title: string, entries: [string, string][], nodes: number[]}} [legend]
 *   Each entry is a colour and its meaning. Each node has the index of one, or -1.
 * @property {string[]} [photos] For each node, a data URL or nothing.
 * @property {string} basis Whom the page is about. It is empty if everybody works here.
 * @property {NodeData[]} nodes
 * @property {TreeData[]} trees The first is the one to start with.
 * @property {number[]} classes
 * @property {string} foldings
 * @property {string} spellings
 * @typedef {ReturnType<typeof entryOf>} Entry A department or a person.
 */

/** @type {PageData} */
const data = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("data")).textContent || "");

/** @type {never[]} */
const none = [];
const kinds = ["department", "person", "vacant", "eliminated", "inactive", "starting", "inactive"];
// The last is for someone who does not work here, and is shown only above those who still report to them.
const absentCode = kinds.length - 1;

/** @param {NodeData} record @param {number} index */
function entryOf([kind, id, name, title, email, description, dotted, heads, values], index) {
  return {
    index, kind: kinds[kind], isAbsent: kind === absentCode, id, name, title, email, description,
    dotted: dotted || none, heads: heads || none, values: values || none,
    // In the editor: what the plan does to it, and its index among today's nodes.
    mark: "", origin: index,
  };
}

/** One hierarchy. A subtree is a range of rows, and someone in two departments has two rows. */
class Tree {
  /** @param {TreeData} source */
  constructor(source) {
    this.by = source.by;
    this.nodes = source.nodes.map((index) => nodes[index]);
    this.depths = source.depths;
    this.people = source.people;
    this.startsOpen = source.open;
    this.faults = new Map(source.faults);
    this.count = source.nodes.length;
    this.parents = new Int32Array(this.count);
    /** The row just past each row's subtree. */
    this.ends = new Int32Array(this.count);
    this.firstRows = new Int32Array(nodes.length).fill(-1);
    /** The next row of the same node, or -1. */
    this.nextRows = new Int32Array(this.count);
    const latest = [-1];
    for (let row = 0; row < this.count; row++) {
      this.parents[row] = latest[this.depths[row]];
      latest[this.depths[row] + 1] = row;
    }
    for (let row = this.count - 1; row >= 0; row--) {
      const parent = this.parents[row];
      this.ends[row] = this.ends[row] || row + 1;
      if (parent >= 0 && !this.ends[parent]) this.ends[parent] = this.ends[row];
      this.nextRows[row] = this.firstRows[source.nodes[row]];
      this.firstRows[source.nodes[row]] = row;
    }
  }

  /** @param {number} row */
  isGroup(row) {
    return this.ends[row] > row + 1;
  }

  /** @param {number} row A row, or -1 for the roots. */
  children(row) {
    const found = [];
    const end = row < 0 ? this.count : this.ends[row];
    for (let child = row + 1; child < end; child = this.ends[child]) found.push(child);
    return found;
  }

  /** @param {number} row @returns {number[]} From the top. */
  ancestors(row) {
    const found = [];
    for (let above = this.parents[row]; above >= 0; above = this.parents[above]) found.push(above);
    return found.reverse();
  }

  /** @param {Entry} node */
  rowsOf(node) {
    const found = [];
    for (let row = this.firstRows[node.index]; row >= 0; row = this.nextRows[row]) found.push(row);
    return found;
  }

  /** @param {Entry} node */
  parentsOf(node) {
    return this.rowsOf(node).filter((row) => this.parents[row] >= 0).map((row) => this.nodes[this.parents[row]]);
  }
}

/** @type {Entry[]} */
let nodes;
/** @type {Tree[]} */
let trees;
/** @type {Tree | undefined} */
let departmentTree;
/** @type {Tree | undefined} */
let managerTree;

/** @param {NodeData[]} records @param {TreeData[]} sources */
function setDirectory(records, sources) {
  nodes = records.map(entryOf);
  trees = sources.map((source) => new Tree(source));
  departmentTree = trees.find((tree) => tree.by === "department");
  managerTree = trees.find((tree) => tree.by === "manager");
}

setDirectory(data.nodes, data.trees);

/**
 * The departments that a node is directly in.
 * @param {Entry} node
 */
function departmentsOf(node) {
  return departmentTree ? departmentTree.parentsOf(node) : none;
}

/**
 * The fragment that leads to a node.
 * @param {Entry} node
 */
function addressOf(node) {
  const prefix = node.kind === "department" ? "department:" : /^(person|department):/.test(node.id) ? "person:" : "";
  return "#" + prefix + encodeURIComponent(node.id);
}

/**
 * The node that a fragment leads to. A plain id means a person before a department.
 * @param {string} address
 */
function nodeAt(address) {
  const [, kind, encoded] = /^#?(?:(person|department):)?(.*)$/s.exec(address) || none;
  let id = encoded;
  try {
    id = decodeURIComponent(encoded);
  } catch (error) {
    // An id with a percent sign in it may have been typed as it is.
  }
  return nodes.find((node) => node.id === id && (!kind || (kind === "department") === (node.kind === "department")));
}
