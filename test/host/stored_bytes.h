/* Structs as a little-endian host stores them, a group of hex digits for each field. Users keep
 * such bytes in files, so a row here never changes. The values follow from the formulas in the
 * manual. */
#ifndef CLX_TEST_STORED_BYTES_H
#define CLX_TEST_STORED_BYTES_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Applies m(name, type, divisor, bytes). Each unsigned type has a row for each form of multiplier.
 */
#define EACH_STORED_DIVISOR(m)                                                                     \
  m(char, int8_t, -7, "f9 93 ff 02");                                                              \
  m(uchar, uint8_t, 11, "0b ba ba 03");                                                            \
  m(uchar, uint8_t, 25, "19 a4 00 04");                                                            \
  m(short, int16_t, -7, "f9ff 4a92 ffff 0200");                                                    \
  m(ushort, uint16_t, 7, "0700 4992 4992 0200");                                                   \
  m(ushort, uint16_t, 13, "0d00 8a9d 0000 0300");                                                  \
  m(int, int32_t, -7, "f9ffffff 93244992 ffffffff 02000000");                                      \
  m(int, int32_t, 1, "01000000 01000000 01000000 00000000");                                       \
  m(int, int32_t, 8, "08000000 01000080 01000000 02000000");                                       \
  m(int, int32_t, 0, "00000000 00000000 00000000 00000000");                                       \
  m(uint, uint32_t, 1, "01000000 ffffffff ffffffff 00000000");                                     \
  m(uint, uint32_t, 7, "07000000 92244992 92244992 02000000");                                     \
  m(uint, uint32_t, 11, "0b000000 a38b2eba 00000000 03000000");                                    \
  m(long, int64_t, -7, "f9ffffffffffffff 4a92244992244992 ffffffffffffffff 0200000000000000");     \
  m(ulong, uint64_t, 7, "0700000000000000 4992244992244992 4992244992244992 0200000000000000");    \
  m(ulong, uint64_t, 13, "0d00000000000000 8a9dd8899dd8899d 0000000000000000 0300000000000000")

#define STORED_INDEX_DIVISOR_7 "07000000 93244992 22000000"

/* Fills an object from such a text, which must have exactly its size. */
static void load_stored(void *object, size_t size, const char *text) {
  unsigned char *bytes = (unsigned char *)object;
  const char *rest = text;
  size_t count = 0;
  int length = 0;
  while (count < size && sscanf(rest, "%2hhx%n", &bytes[count], &length) == 1) {
    rest += length;
    ++count;
  }
  if (count != size || *rest != '\0') {
    printf("a struct has %zu bytes, but is stored as %s\n", size, text);
    exit(EXIT_FAILURE);
  }
}

#endif
