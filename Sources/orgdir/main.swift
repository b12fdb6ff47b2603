import Platform

Process.surviveFailedWrites()
Process.reportLackOfMemory()
Process.end(status: Program.run(Process.arguments).rawValue)
