// Stands in front of every benchmark kernel. The host defines T, TN, LANES and TILE.

#define JOIN(a, b) JOIN_EXPANDED(a, b)
#define JOIN_EXPANDED(a, b) a##b

#if LANES == 1
#define WIDE(name) name
#else
#define WIDE(name) JOIN(name, LANES)
#endif

// Which TN of the tile this work-item has. A launch goes round the tile many times.
static inline size_t slot(void) {
  return get_group_id(0) * get_local_size(0) % (TILE / LANES) + get_local_id(0);
}
