@_exported import DirectoryCore
