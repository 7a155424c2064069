# LLVM's usual passes make integer widths and intrinsics that SPIR-V lacks, so only harmless ones
# run. The driver that consumes a module optimises it.
clx_add_target(spirv TRIPLE spirv64-- OPTIONS -Xclang -disable-llvm-passes
               PASSES "function(lower-expect,sroa,early-cse),globaldce")

if(CLX_LLVM_SPIRV)
  clx_derive_library(clx-library-spirv "${CLX_SHARE_DIR}/spirv64--.bc" spirv64--.spv
                     "${CLX_LLVM_SPIRV}" --spirv-max-version=1.2)
else()
  message(STATUS "Not building spirv64--.spv: llvm-spirv-${CLX_LLVM_VERSION} was not found")
endif()
