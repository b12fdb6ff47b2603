// The C library, under one name on Linux and macOS. Only Platform imports it.
#if canImport(Glibc)
  @_exported import Glibc
#else
  @_exported import Darwin
#endif
