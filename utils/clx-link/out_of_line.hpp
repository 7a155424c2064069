// LLVM's passes and back ends take time and memory that grow faster than a function does. So where
// inlining would make a function large, it keeps calls instead.
#pragma once

#include <llvm/IR/Module.h>

namespace clx::link {

// What the code is measured for. On a GPU each lane is an instruction, and a division is many.
enum class Processor { cpu, gpu };

// In each function that would grow too large, makes the calls that would add most go to a copy that
// is never inlined. In a kernel for lanes, a function with few calls is inlined whatever its size.
void keep_calls_out_of_line(llvm::Module &module, Processor processor);

} // namespace clx::link
