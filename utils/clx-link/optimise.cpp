#include "optimise.hpp"

#include <llvm/Passes/PassBuilder.h>
#include <llvm/Passes/StandardInstrumentations.h>

namespace clx::link {
namespace {

void run_passes(llvm::Module &module, llvm::TargetMachine *machine, llvm::StringRef pipeline) {
  // A CPU runtime vectorises across work-items, which it can do only to scalar code.
  llvm::PipelineTuningOptions tuning;
  tuning.LoopVectorization = false;
  tuning.LoopInterleaving = false;
  tuning.SLPVectorization = false;

  // A kernel may mark its own functions optnone.
  llvm::PassInstrumentationCallbacks callbacks;
  llvm::OptNoneInstrumentation skip_optnone(false);
  skip_optnone.registerCallbacks(callbacks);

  llvm::PassBuilder builder(machine, tuning, {}, &callbacks);
  llvm::LoopAnalysisManager loops;
  llvm::FunctionAnalysisManager functions;
  llvm::CGSCCAnalysisManager call_graph;
  llvm::ModuleAnalysisManager modules;
  // A device has no C library, so no loop may become a call to memset or the like.
  llvm::TargetLibraryInfoImpl no_libc{llvm::Triple(module.getTargetTriple())};
  no_libc.disableAllFunctions();
  functions.registerPass([&] { return llvm::TargetLibraryAnalysis(no_libc); });
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(call_graph);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, call_graph, modules);

  llvm::ModulePassManager passes;
  llvm::cantFail(builder.parsePassPipeline(passes, pipeline));
  passes.run(module, modules);
}

} // namespace

void optimise(llvm::Module &module, llvm::TargetMachine *machine) {
  run_passes(module, machine, "always-inline,default<O2>");
}

void inline_marked_calls(llvm::Module &module) {
  run_passes(module, nullptr, "always-inline,function(sroa,early-cse,adce),globaldce");
}

void spare_the_stack(llvm::Module &module) {
  run_passes(
      module, nullptr,
      "function(simplifycfg,loop(loop-rotate,loop-unroll-full),sccp,instsimplify,simplifycfg,"
      "memcpyopt,dse,sroa,early-cse,scalarizer,adce,simplifycfg)");
}

} // namespace clx::link
