@_exported import DirectoryLinking
