/// Starts to bring the memory at an address into the cache, and does not wait for it. It is only a hint, and reads
/// nothing, so no address can make it fail. Swift has no way to say this.
static inline void prefetch(const void *_Nonnull address) { __builtin_prefetch(address); }
