// The tidy layout of TreeOutline/Chart/TidyTree.swift, which explains it, for boxes of one size.

/** A place in the tree that is laid out. */
class Slot {
  /** @param {Slot | undefined} parent */
  constructor(parent) {
    /** @type {Slot | undefined} */
    this.parent = parent;
    /** @type {Slot[]} */
    this.children = [];
    /**
     * The index among the siblings.
     * @type {number}
     */
    this.number = parent ? parent.children.push(this) - 1 : 0;
    /** @type {number} */
    this.level = parent ? parent.level + 1 : 0;
    /** The centre: relative to the siblings until the last pass. */
    this.center = 0;
    this.modifier = 0;
    this.shift = 0;
    this.change = 0;
    /**
     * The next slots down the two contours.
     * @type {Slot | undefined}
     */
    this.left = undefined;
    /** @type {Slot | undefined} */
    this.right = undefined;
    /** @type {Slot} */
    this.ancestor = this;
  }
}

/**
 * Sets the centre of each slot, with neighbours at least 1 apart.
 * @param {Slot[]} slots Each after its parent.
 */
function tidy(slots) {
  for (let index = slots.length - 1; index >= 0; index--) {
    if (slots[index].children.length > 0) arrangeChildren(slots[index]);
  }
  for (const slot of slots) {
    if (!slot.parent) continue;
    slot.center += slot.parent.modifier;
    slot.modifier += slot.parent.modifier;
  }
}

/** @param {Slot} parent */
function arrangeChildren(parent) {
  const { children } = parent;
  const [first, last] = [children[0], children[children.length - 1]];
  let defaultAncestor = first;
  for (const child of children.slice(1)) {
    const previous = children[child.number - 1];
    child.modifier = previous.center + 1 - child.center;
    child.center = previous.center + 1;
    defaultAncestor = apportion(child, previous, first, defaultAncestor);
  }
  let [shift, change] = [0, 0];
  for (const child of children.slice().reverse()) {
    child.center += shift;
    child.modifier += shift;
    change += child.change;
    shift += child.shift + change;
  }
  parent.center = (first.center + last.center) / 2;
  parent.left = first;
  parent.right = last;
}

/**
 * Moves a subtree clear of its earlier siblings', and joins their contours. Returns the new default ancestor.
 * @param {Slot} slot @param {Slot} previous @param {Slot} first @param {Slot} defaultAncestor
 */
function apportion(slot, previous, first, defaultAncestor) {
  let [outerLeft, innerLeft, innerRight, outerRight] = [first, previous, slot, slot];
  let [outerLeftSum, innerLeftSum, innerRightSum, outerRightSum] = [0, 0, 0, 0];
  for (;;) {
    outerLeftSum += outerLeft.modifier;
    innerLeftSum += innerLeft.modifier;
    innerRightSum += innerRight.modifier;
    outerRightSum += outerRight.modifier;
    if (!innerLeft.right || !innerRight.left || !outerLeft.left || !outerRight.right) break;
    [outerLeft, innerLeft] = [outerLeft.left, innerLeft.right];
    [innerRight, outerRight] = [innerRight.left, outerRight.right];
    outerRight.ancestor = slot;
    const shift = 1 - (innerRight.center + innerRightSum - innerLeft.center - innerLeftSum);
    if (shift <= 0) continue;
    const sibling = innerLeft.ancestor.parent === slot.parent ? innerLeft.ancestor : defaultAncestor;
    const share = shift / (slot.number - sibling.number);
    sibling.change += share;
    slot.change -= share;
    slot.shift += shift;
    slot.center += shift;
    slot.modifier += shift;
    innerRightSum += shift;
    outerRightSum += shift;
  }
  if (innerLeft.right) {
    outerRight.left = outerRight.right = innerLeft.right;
    outerRight.modifier += innerLeftSum - outerRightSum;
  } else if (innerRight.left) {
    outerLeft.left = outerLeft.right = innerRight.left;
    outerLeft.modifier += innerRightSum - outerLeftSum;
    return slot;
  }
  return defaultAncestor;
}
