@_exported import DirectoryQuery
