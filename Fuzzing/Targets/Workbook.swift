import CZlib

/// A workbook with the right checksums around a sheet, shared strings and styles, so that a fuzzer gets past the zip.
package func workbook(parts: [ArraySlice<UInt8>], isZip64: Bool = false) -> [UInt8] {
  let names = ["sheet.xml", "strings.xml", "styles.xml"]
  let links = zip(["worksheet", "sharedStrings", "styles"], names).map {
    #"<R Id="\#($0)" Type="/\#($0)" Target="\#($1)"/>"#
  }
  let frame = [
    ("workbook.xml", #"<workbook><sheet name="Staff" id="worksheet"/></workbook>"#),
    ("_rels/workbook.xml.rels", "<Rs>\(links.joined())</Rs>"),
  ]
  func bytes(_ numbers: [(value: Int, length: Int)]) -> [UInt8] {
    numbers.flatMap { number in (0..<number.length).map { UInt8(truncatingIfNeeded: number.value >> (8 * $0)) } }
  }
  var (file, directory) = ([UInt8](), [UInt8]())
  for (part, data) in frame.map({ ($0, Array($1.utf8)) }) + zip(names, parts.map(Array.init)) {
    let name = Array("xl/\(part)".utf8)
    let size = isZip64 ? 0xFFFF_FFFF : data.count
    let extra = isZip64 ? bytes([(1, 2), (16, 2), (data.count, 8), (data.count, 8)]) : []
    let checksum = Int(crc32(0, data, UInt32(data.count)))
    let common = bytes([(45, 2), (0, 8), (checksum, 4), (size, 4), (size, 4), (name.count, 2), (extra.count, 2)])
    directory += [bytes([(0x0201_4B50, 4), (45, 2)]), common, bytes([(0, 8), (0, 2), (file.count, 4)]), name, extra]
      .joined()
    file += [bytes([(0x0403_4B50, 4)]), common, name, extra, data].joined()
  }
  let wideEnd = bytes([
    (0x0606_4B50, 4), (44, 8), (0, 4), (0, 8), (0, 8), (0, 8), (directory.count, 8), (file.count, 8),
  ])
  let locator = bytes([(0x0706_4B50, 4), (0, 4), (file.count + directory.count, 8), (1, 4)])
  let end = bytes([(0x0605_4B50, 4), (0, 8), (directory.count, 4), (isZip64 ? 0xFFFF_FFFF : file.count, 4), (0, 2)])
  return file + directory + (isZip64 ? wideEnd + locator : []) + end
}
