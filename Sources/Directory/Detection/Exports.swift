@_exported import DirectoryLinking
@_exported import DirectoryReading
