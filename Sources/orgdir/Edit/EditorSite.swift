import Directory
import Platform

/// Serves the editor's page to whoever has its address, and to nobody else.
struct EditorSite {
  private typealias Request = LoopbackServer.Request
  private typealias Response = LoopbackServer.Response

  private let server: LoopbackServer
  /// 128 random bits, from the system.
  private let secret = (0..<32).map { _ in String(Int.random(in: 0..<16), radix: 16) }.joined()

  private static let headers = [
    "Cache-Control": "no-store", "Referrer-Policy": "same-origin", "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "frame-ancestors 'none'", "Cross-Origin-Resource-Policy": "same-origin",
  ]

  init() throws {
    do {
      server = try LoopbackServer()
    } catch let failure as SystemFailure {
      throw UsageError("edit cannot listen on this machine: \(failure)", "Write the plan in a text editor.")
    } catch {
      throw UsageError("edit needs a library that is not installed", "Install it: sudo apt-get install libmicrohttpd12")
    }
  }

  private var host: String { "127.0.0.1:\(server.port)" }

  var address: String { "http://\(host)/\(secret)/" }

  func serve(_ editor: PlanEditor, openingBrowser: Bool) throws {
    var launch = openingBrowser ? try? BrowserLaunch(opening: address) : nil
    if openingBrowser, launch == nil { Messages.note("no browser could be started; open the address in one") }
    try server.serve { request in
      guard let path = admittedPath(of: request) else { return Response(status: 403) }
      launch = nil
      var response = answer(request, at: path, from: editor)
      response.headers.merge(Self.headers) { own, _ in own }
      return response
    }
    launch = nil
  }

  /// What follows the secret, if the request has that and comes from no other site.
  private func admittedPath(of request: Request) -> String? {
    let start = Array("/\(secret)/".utf8)
    // Every byte is compared, so that the time taken tells nothing.
    let difference = zip(start, request.path.utf8).reduce(0) { $0 | ($1.0 ^ $1.1) }
    guard difference == 0, request.path.utf8.count >= start.count, request.header("Host") == host,
      ["http://" + host, nil].contains(request.header("Origin"))
    else { return nil }
    return String(decoding: request.path.utf8.dropFirst(start.count), as: UTF8.self)
  }

  private func answer(_ request: Request, at path: String, from editor: PlanEditor) -> Response {
    guard request.header("Content-Length") ?? "0" == "0", request.header("Transfer-Encoding") == nil else {
      return Response(status: 413)
    }
    if request.method == "GET", path.isEmpty {
      return Response(status: 200, headers: ["Content-Type": "text/html; charset=utf-8"], body: editor.document)
    }
    guard request.method == "POST", let order = PlanEditor.Order(named: path, arguments: request.argument) else {
      return Response(status: 404)
    }
    do {
      let version = request.argument("version").flatMap { Int($0) }
      let state = try editor.answer(order, version: version, by: request.argument("by").flatMap(Hierarchy.init))
      return Response(status: 200, headers: ["Content-Type": "application/json"], body: state)
    } catch {
      return Response(status: 500, headers: ["Content-Type": "text/plain; charset=utf-8"], body: Array("\(error)".utf8))
    }
  }
}
