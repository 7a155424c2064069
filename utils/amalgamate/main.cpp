// Makes a source form, or the index of several, from the output of `clang -E -dD` on the library.

#include "bitcode/files.hpp"
#include "read.hpp"
#include "write.hpp"

#include <llvm/Support/CommandLine.h>

#include <stdexcept>

int main(int argc, char **argv) try {
  namespace cl = llvm::cl;
  using namespace clx::amalgamate;
  cl::OptionCategory category("Options");
  const cl::list<std::string> inputs(cl::Positional, cl::OneOrMore, cl::desc("INPUT..."));
  const cl::opt<std::string> output("o", cl::Required, cl::desc("Output file"), cl::cat(category));
  const cl::opt<bool> index("index", cl::desc("Write the inputs' index"), cl::cat(category));
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "Makes a source form from preprocessed library code\n");
  if (!index && inputs.size() > 1)
    throw std::runtime_error("only --index takes several inputs");

  std::vector<Form> forms;
  for (const std::string &input : inputs)
    forms.push_back(read_form(*clx::bitcode::read_file(input)));
  clx::bitcode::write_file(output, index ? write_index(forms) : write_form(forms.front()));
  return 0;
} catch (const std::exception &error) {
  llvm::errs() << "amalgamate: error: " << error.what() << '\n';
  return 1;
}
