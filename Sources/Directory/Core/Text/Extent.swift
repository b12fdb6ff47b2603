/// Where a value lies in a ``FrozenText``.
@usableFromInline package struct Extent: Equatable, Sendable, BitwiseCopyable {
  @usableFromInline package var offset: UInt32 = 0
  @usableFromInline package var length: UInt32 = 0

  @inlinable package init(offset: UInt32 = 0, length: UInt32 = 0) {
    self.offset = offset
    self.length = length
  }

  @inlinable package static var empty: Extent { Extent() }
  @inlinable package var isEmpty: Bool { length == 0 }

  /// How far the text from `start` on has moved.
  package struct Shift {
    let start: UInt32
    let distance: UInt32
  }

  func shifted(_ shift: Shift) -> Extent {
    let hasMoved = offset >= shift.start && !isEmpty
    return Extent(offset: hasMoved ? offset &+ shift.distance : offset, length: length)
  }
}
