// A program imports this target, and gets what is public in all the others.
@_exported import DirectoryDetection
@_exported import DirectoryPlanning
@_exported import DirectoryWriting
