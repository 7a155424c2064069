#include <clx/divisor.h>

// out[image][row][column][channel] = in[image][channel][row][column]. Each work-item finds its
// coordinates with three multiplications in place of three divisions.
kernel void to_channels_last(global const int *in, global int *out, clx_index_divisor channels,
                             clx_index_divisor rows, clx_index_divisor columns) {
  int i = get_global_id(0);
  int channel, row, column;
  int image =
      clx_divmod(clx_divmod(clx_divmod(i, channels, &channel), columns, &column), rows, &row);
  out[i] = in[((image * channels.value + channel) * rows.value + row) * columns.value + column];
}
