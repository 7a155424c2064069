// Runs the rounds of Philox or Threefry on its State.

CLX_INLINE State encrypt(State s) {
#pragma unroll
  for (uint round = 0; round < DEFAULT_ROUNDS; ++round)
    s = apply_round(s, round);
  return s;
}

#if WIDTH == 1
CLX_INLINE State encrypt(State s, uint rounds) {
  for (uint round = 0; round < rounds; ++round)
    s = apply_round(s, round);
  return s;
}
#endif

#undef DEFAULT_ROUNDS
