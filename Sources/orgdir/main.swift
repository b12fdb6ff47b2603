import Platform

Process.surviveFailedWrites()
Process.end(status: Program.run(Array(CommandLine.arguments.dropFirst())).rawValue)
