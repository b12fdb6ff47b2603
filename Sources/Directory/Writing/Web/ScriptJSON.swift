/// JSON that can stand inside a script element.
extension ByteBuffer {
  /// Appends a string, with its quotes. It has no `<`, with which `</script>` and `<!--` would change how HTML is read.
  func append(scriptJSON text: Bytes) {
    let start = count
    append(json: text)
    guard text.contains(UInt8(ascii: "<")) else { return }
    let written = Array(bytes.slice(start))
    truncate(to: start)
    for byte in written { if byte.is("<") { append(literal: "\\u003C") } else { append(byte) } }
  }

  /// Appends an array, whose elements `appendElement` writes.
  func append<Element>(list elements: some Sequence<Element>, with appendElement: (Element) -> Void) {
    append(literal: "[")
    for (index, element) in elements.enumerated() {
      if index > 0 { append(literal: ",") }
      appendElement(element)
    }
    append(literal: "]")
  }

  func append(numbers: [Int32]) { append(list: numbers) { append(number: Int($0)) } }
}
