import Testing

@testable import TreeOutline

@Test func rowsAreInPreOrderWhateverTheOrderOfItems() {
  let forest = Forest(parentItems: [2, -1, 1, 1, -1])
  #expect(forest.items == [1, 2, 0, 3, 4])
  #expect(forest.depths == [0, 1, 2, 1, 0])
  #expect(forest.ends == [4, 3, 3, 4, 5])
}
