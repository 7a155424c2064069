/* <clx/host.h>, in the common subset of C99 and C++: each struct has its published bytes. */
#include <clx/host.h>

#include "stored_bytes.h"

#include <stddef.h>

static int failures = 0;

static void expect(int holds, const char *claim) {
  if (!holds) {
    printf("not so: %s\n", claim);
    ++failures;
  }
}

#define EXPECT(claim) expect(claim, #claim)

#define EXPECT_STORED(Struct, call, text)                                                          \
  do {                                                                                             \
    const Struct made = call;                                                                      \
    Struct stored;                                                                                 \
    load_stored(&stored, sizeof stored, text);                                                     \
    expect(memcmp(&made, &stored, sizeof made) == 0, #call " is " text);                           \
  } while (0)

#define EXPECT_DIVISOR(name, I, d, text)                                                           \
  EXPECT_STORED(clx_divisor_##name, clx_make_divisor_##name(d), text);                             \
  EXPECT(clx_make_divisor_##name(d).value == (d))

static void test_divisors(void) {
  EACH_STORED_DIVISOR(EXPECT_DIVISOR);

  EXPECT_STORED(clx_index_divisor, clx_make_index_divisor(7), STORED_INDEX_DIVISOR_7);
  EXPECT_STORED(clx_index_divisor, clx_make_index_divisor(1), "01000000 00000080 1f000000");
}

/* C's rules for undefined behaviour are not quite those of C++, so the extremes run here too. */
static void test_extreme_divisors(void) {
  EXPECT(clx_make_divisor_char(INT8_MIN).shift == 6);
  EXPECT(clx_make_divisor_short(INT16_MIN).shift == 14);
  EXPECT(clx_make_divisor_int(INT32_MIN).shift == 30);
  EXPECT(clx_make_divisor_long(INT64_MIN).shift == 62);
  EXPECT(clx_make_divisor_ushort(UINT16_MAX).multiplier == 0x8000);
  EXPECT(clx_make_divisor_ulong(UINT64_MAX).multiplier == 0x8000000000000000);
  EXPECT(clx_make_index_divisor(INT32_MAX).shift == 62);
  EXPECT(clx_make_index_divisor(INT32_MIN).value == INT32_MIN);
  EXPECT(clx_make_index_divisor(0).value == 0);
}

static void test_generators(void) {
  const clx_philox philox = clx_make_philox(0x0807060504030201, UINT64_MAX - 1, 0x20);
  const clx_threefry threefry = clx_make_threefry(0x0807060504030201, UINT64_MAX - 1);

  EXPECT_STORED(clx_philox, philox, "0102030405060708 feffffffffffffff 2000000000000000");
  EXPECT_STORED(clx_philox, clx_advance_philox(philox, 1),
                "0102030405060708 ffffffffffffffff 2000000000000000");
  EXPECT_STORED(clx_philox, clx_advance_philox(philox, 5),
                "0102030405060708 0300000000000000 2100000000000000");
  EXPECT(philox.key == 0x0807060504030201);
  EXPECT(philox.counter_low == UINT64_MAX - 1 && philox.counter_high == 0x20);

  EXPECT_STORED(clx_threefry, threefry, "0102030405060708 feffffffffffffff");
  EXPECT_STORED(clx_threefry, clx_advance_threefry(threefry, 5),
                "0102030405060708 0300000000000000");
  EXPECT(threefry.key == 0x0807060504030201 && threefry.counter == UINT64_MAX - 1);
}

static void test_stream(void) {
  const clx_stream stream = clx_make_stream(0x0807060504030201, 0x10, 0x100000003);
  EXPECT_STORED(clx_stream, stream,
                "0102030405060708 1000000000000000 0300000001000000 "
                "0000000000000000 "
                "0000000000000000 0000000000000000 0000000000000000 0000000000000000");
  EXPECT(stream.seed == 0x0807060504030201 && stream.id == 0x10);
  EXPECT(clx_position(stream) == 0x100000003);
}

static void test_xla(void) {
  const int64_t padded[] = {3, 7, 1, 7};
  const int64_t empty[] = {INT64_MAX, INT64_MAX, 0};
  const int64_t too_many[] = {INT64_MAX, 2};
  const int64_t negative[] = {0, -1};
  const clx_xla_shape s = clx_make_xla_shape(padded, 4);
  const clx_philox philox = clx_make_philox(1, UINT64_MAX, 0);
  const clx_threefry threefry = clx_make_threefry(1, 0);

  EXPECT_STORED(clx_xla_shape, s,
                "9300000000000000 5400000000000000 "
                "0700000000000000 4992244992244992 4992244992244992 0200000000000000 "
                "3100000000000000 c1cb297839052fa7 c1cb297839052fa7 0500000000000000 "
                "01000000 01000000");
  EXPECT(s.valid == 1 && s.count == 147);
  EXPECT(clx_make_xla_shape(NULL, 0).count == 1);
  EXPECT(clx_make_xla_shape(empty, 3).valid && clx_make_xla_shape(empty, 3).count == 0);
  EXPECT(clx_make_xla_shape(too_many, 1).valid && !clx_make_xla_shape(too_many, 2).valid);
  EXPECT(!clx_make_xla_shape(negative, 2).valid);

  EXPECT(clx_xla_advance_philox(philox, s, 32).counter_low == 36);
  EXPECT(clx_xla_advance_normal_philox(philox, s, 64).counter_low == 83);
  EXPECT(clx_xla_advance_threefry(threefry, s, 32).counter == 84);
  EXPECT(clx_xla_advance_normal_threefry(threefry, s, 64).counter == 168);
}

static void test_jax(void) {
  const clx_jax_key key = clx_make_jax_key(0x0807060504030201);
  EXPECT_STORED(clx_jax_key, key, "05060708 01020304");
  EXPECT(key.k0 == 0x08070605 && key.k1 == 0x04030201);
  EXPECT_STORED(clx_jax_legacy, clx_make_jax_legacy(key, 9), "05060708 01020304 0900000000000000");
}

int main(void) {
  test_divisors();
  test_extreme_divisors();
  test_generators();
  test_stream();
  test_xla();
  test_jax();
  return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
