#include <clx/host.h>

#include <stdio.h>

int main(void) {
  printf("%d\n", (int)clx_make_divisor_int(-7).value);
  return 0;
}
