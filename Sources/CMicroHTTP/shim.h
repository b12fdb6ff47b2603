// Swift cannot call a C function with variable arguments. The numbers are those of microhttpd.h, which the build does
// not need, since the library is loaded on first use.

typedef int (*orgdir_request_handler)(
  void *_Nonnull context, void *_Nonnull connection, const char *_Nonnull path, const char *_Nonnull method,
  const char *_Nullable version, const char *_Nullable body, void *_Nullable body_size, void *_Nullable state);

/// Calls `MHD_start_daemon`, for a socket that listens already. It serves on a thread of its own.
static inline void *_Nullable orgdir_start_daemon(
  void *_Nonnull function, orgdir_request_handler _Nonnull handler, void *_Nonnull context, int socket,
  unsigned idle_seconds
) {
  enum { OWN_THREAD = 8, BEST_POLLING = 65536 };
  enum { END_OF_OPTIONS = 0, IDLE_SECONDS = 3, LISTENING_SOCKET = 12 };
  void *(*start)(unsigned, unsigned short, void *, void *, orgdir_request_handler, void *, ...) = function;
  return start(
    OWN_THREAD | BEST_POLLING, 0, 0, 0, handler, context, LISTENING_SOCKET, socket, IDLE_SECONDS, idle_seconds,
    END_OF_OPTIONS);
}
