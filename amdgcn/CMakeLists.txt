# Neither a processor nor a code object version is fixed, so one library links into any kernel.
clx_add_target(amdgcn TRIPLE amdgcn-amd-amdhsa OPTIONS -nogpulib -Xclang -mcode-object-version=none)
