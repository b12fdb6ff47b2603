#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Whether a name fits a shell's pattern, such as `ad-*.csv`.
package func matches(_ name: String, pattern: String) -> Bool { fnmatch(pattern, name, 0) == 0 }
