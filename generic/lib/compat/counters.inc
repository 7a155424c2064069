#if WIDTH != 3

// 64-bit numbers, with each word in a vector of its own.
typedef struct {
  WIDE(uint) low, high;
} WIDE(Counters);

CLX_INLINE WIDE(Counters) words_of(WIDE(ulong) numbers) {
  return (WIDE(Counters)){CONVERT(WIDE(uint), numbers), CONVERT(WIDE(uint), numbers >> 32)};
}

// start, start + 1, ...
CLX_INLINE WIDE(Counters) WIDE(count_from)(ulong start) {
  WIDE(uint) low = (uint)start + WIDE(lane_numbers_uint)();
  WIDE(uint) carry = low < (uint)start ? (WIDE(uint))1 : (WIDE(uint))0;
  return (WIDE(Counters)){low, (uint)(start >> 32) + carry};
}

#endif
