#include "optimise.hpp"

#include <llvm/Passes/PassBuilder.h>
#include <llvm/Passes/StandardInstrumentations.h>
#include <llvm/Transforms/Scalar/Scalarizer.h>

namespace clx::link {
namespace {

llvm::PipelineTuningOptions without_vectorisers() {
  // A CPU runtime vectorises across work-items, which it can do only to scalar code.
  llvm::PipelineTuningOptions tuning;
  tuning.LoopVectorization = false;
  tuning.LoopInterleaving = false;
  tuning.SLPVectorization = false;
  return tuning;
}

class Passes {
public:
  Passes(const llvm::Module &module, llvm::TargetMachine *machine)
      : no_libc_(llvm::Triple(module.getTargetTriple())),
        builder_(machine, without_vectorisers(), {}, &callbacks_) {
    // A kernel may mark its own functions optnone.
    skip_optnone_.registerCallbacks(callbacks_);
    // A device has no C library, so no loop may become a call to memset or the like.
    no_libc_.disableAllFunctions();
    functions_.registerPass([this] { return llvm::TargetLibraryAnalysis(no_libc_); });
    builder_.registerModuleAnalyses(modules_);
    builder_.registerCGSCCAnalyses(call_graph_);
    builder_.registerFunctionAnalyses(functions_);
    builder_.registerLoopAnalyses(loops_);
    builder_.crossRegisterProxies(loops_, functions_, call_graph_, modules_);
  }

  void run(llvm::Module &module, llvm::StringRef pipeline) {
    llvm::ModulePassManager passes;
    llvm::cantFail(builder_.parsePassPipeline(passes, pipeline));
    passes.run(module, modules_);
  }

  void run(llvm::Function &function, llvm::FunctionPassManager passes, llvm::StringRef more) {
    llvm::cantFail(builder_.parsePassPipeline(passes, more));
    passes.run(function, functions_);
  }

  // LLVM 15 would turn the vectorisers on again if it parsed "default<O2>".
  void run_o2(llvm::Module &module) {
    builder_.buildPerModuleDefaultPipeline(llvm::OptimizationLevel::O2).run(module, modules_);
  }

private:
  llvm::PassInstrumentationCallbacks callbacks_;
  llvm::OptNoneInstrumentation skip_optnone_{false};
  llvm::TargetLibraryInfoImpl no_libc_;
  llvm::PassBuilder builder_;
  llvm::LoopAnalysisManager loops_;
  llvm::FunctionAnalysisManager functions_;
  llvm::CGSCCAnalysisManager call_graph_;
  llvm::ModuleAnalysisManager modules_;
};

} // namespace

void optimise(llvm::Module &module, llvm::TargetMachine *machine) {
  Passes passes(module, machine);
  passes.run(module, "always-inline");
  passes.run_o2(module);
}

void inline_marked_calls(llvm::Module &module) {
  Passes(module, nullptr).run(module, "always-inline,function(sroa,early-cse,adce),globaldce");
}

void scalarise(llvm::Function &function) {
  llvm::ScalarizerPass scalarizer;
  scalarizer.setScalarizeLoadStore(true);
  llvm::FunctionPassManager passes;
  passes.addPass(llvm::ScalarizerPass(scalarizer));
  Passes(*function.getParent(), nullptr).run(function, std::move(passes), "early-cse,adce");
}

void tidy_loops(llvm::Function &function) {
  Passes(*function.getParent(), nullptr)
      .run(function, llvm::FunctionPassManager(),
           "simplifycfg,loop(loop-rotate,loop-unroll-full),sccp,simplifycfg,memcpyopt,dse,sroa,"
           "early-cse,adce,loop-simplify,lcssa");
}

void spare_the_stack(llvm::Module &module) {
  Passes(module, nullptr)
      .run(module,
           "function(simplifycfg,loop(loop-rotate,loop-unroll-full),sccp,instsimplify,simplifycfg,"
           "memcpyopt,dse,sroa,early-cse,scalarizer,adce,simplifycfg)");
}

} // namespace clx::link
