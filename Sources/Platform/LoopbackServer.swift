import CMicroHTTP
import Libc

/// An HTTP server that only this machine can reach, through libmicrohttpd, which is loaded on first use. It answers one
/// request at a time, as soon as its headers have come, and never reads a body.
package final class LoopbackServer {
  package struct Request {
    package let method: String
    package let path: String
    package let header: (_ name: String) -> String?
    /// A value in the query, after the `?`.
    package let argument: (_ name: String) -> String?
  }

  package struct Response {
    package let status: UInt32
    package var headers: [String: String]
    package let body: [UInt8]

    package init(status: UInt32, headers: [String: String] = [:], body: [UInt8] = []) {
      self.status = status
      self.headers = headers
      self.body = body
    }
  }

  private typealias Object = UnsafeMutableRawPointer
  private typealias Text = UnsafePointer<CChar>

  package let port: Int
  private let listener: Int32
  private var answer: (Request) -> Response = { _ in Response(status: 503) }
  private let start: UnsafeMutableRawPointer
  private let stop: @convention(c) (Object) -> Void
  private let lookUp: @convention(c) (Object, Int32, Text) -> Text?
  private let makeResponse: @convention(c) (Int, UnsafeRawPointer?, Int32) -> Object?
  private let addHeader: @convention(c) (Object, Text, Text) -> Int32
  private let queue: @convention(c) (Object, UInt32, Object) -> Int32
  private let release: @convention(c) (Object) -> Void

  /// The numbers of microhttpd.h.
  private enum Code {
    static let (header, argument): (Int32, Int32) = (1, 8)
    static let copyBody: Int32 = 2
  }

  /// A client that sends nothing for so long is dropped.
  private static let idleSeconds: UInt32 = 10

  /// Takes a free port. Requests wait until ``serve(_:)``.
  ///
  /// - Throws: ``SharedLibrary/Absence`` or ``SystemFailure``.
  package init() throws {
    let find = try SharedLibrary("libmicrohttpd.so.12", "libmicrohttpd.12.dylib")
    start = try find("MHD_start_daemon")
    stop = try find("MHD_stop_daemon")
    lookUp = try find("MHD_lookup_connection_value")
    makeResponse = try find("MHD_create_response_from_buffer")
    addHeader = try find("MHD_add_response_header")
    queue = try find("MHD_queue_response")
    release = try find("MHD_destroy_response")
    (listener, port) = try Self.listenOnFreePort()
  }

  private static func listenOnFreePort() throws(SystemFailure) -> (socket: Int32, port: Int) {
    let stream: Int32 = 1
    let listener = try checked { socket(AF_INET, stream, 0) }
    try checked { fcntl(listener, F_SETFD, FD_CLOEXEC) }
    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    address.sin_addr.s_addr = inet_addr("127.0.0.1")
    var size = socklen_t(MemoryLayout<sockaddr_in>.size)
    try checked {
      withUnsafeMutablePointer(to: &address) { own in
        own.withMemoryRebound(to: sockaddr.self, capacity: 1) { general in
          bind(listener, general, size) < 0 ? -1 : getsockname(listener, general, &size)
        }
      }
    }
    try checked { listen(listener, SOMAXCONN) }
    return (listener, Int(UInt16(bigEndian: address.sin_port)))
  }

  /// Answers on another thread, until the process is asked to end. A request in hand is finished first.
  package func serve(_ answer: @escaping (Request) -> Response) throws(SystemFailure) {
    self.answer = answer
    var endings = sigset_t()
    sigemptyset(&endings)
    for number in [SIGINT, SIGTERM, SIGHUP] { sigaddset(&endings, number) }
    pthread_sigmask(SIG_BLOCK, &endings, nil)
    let handler: orgdir_request_handler = { server, connection, path, method, _, _, _, _ in
      Unmanaged<LoopbackServer>.fromOpaque(server).takeUnretainedValue().respond(on: connection, method, path)
    }
    let daemon = orgdir_start_daemon(
      start, handler, Unmanaged.passUnretained(self).toOpaque(), listener, Self.idleSeconds)
    guard let daemon else { throw .last }
    var ending: Int32 = 0
    sigwait(&endings, &ending)
    stop(daemon)
  }

  private func respond(on connection: Object, _ method: Text, _ path: Text) -> Int32 {
    func values(of kind: Int32) -> (String) -> String? {
      { [lookUp] name in lookUp(connection, kind, name).map { String(cString: $0) } }
    }
    let response = answer(
      Request(
        method: String(cString: method), path: String(cString: path), header: values(of: Code.header),
        argument: values(of: Code.argument)))
    guard let made = makeResponse(response.body.count, response.body, Code.copyBody) else { return 0 }
    defer { release(made) }
    for (name, value) in response.headers { _ = addHeader(made, name, value) }
    return queue(connection, response.status, made)
  }
}
