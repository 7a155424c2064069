// How draws move a stream.

CLX_INLINE clx_philox generator_of(Stream s) { return clx_make_philox(s->seed, 0, s->id); }

// Takes the next `count` whole units of `words` words each, and gives the index of the first.
CLX_INLINE ulong claim(Stream s, uint words, uint count) {
  ulong first = (s->position + (words - 1)) / words;
  s->position = (first + count) * words;
  return first;
}

// The block of the word at `position`, computed once for all the scalar draws that read it.
CLX_INLINE Block cached_block(Stream s, ulong position) {
  if ((position | 3) != s->cached) {
    Block block = block_of(clx_make_philox(s->seed, position / 4, s->id));
    s->cached = position | 3;
    s->cache[0] = block.first;
    s->cache[1] = block.second;
  }
  return (Block){s->cache[0], s->cache[1]};
}
