# Clang does not turn half on for NVPTX, although the back end handles it on every processor.
clx_add_target(nvptx TRIPLE nvptx64-nvidia-cuda ALIASES nvptx64--nvidiacl
               OPTIONS -Xclang -cl-ext=+cl_khr_fp16)
