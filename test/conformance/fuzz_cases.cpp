// A libFuzzer target: any bytes are either cases or a CaseError. fuzz_cases.sh builds and runs it.
#include "checks/catalogue.hpp"

#include <sstream>

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, std::size_t size) {
  using namespace clx::conformance;
  std::istringstream input(std::string(bytes, size));
  try {
    read_cases(input, "fuzz", case_families(Subject::library));
  } catch (const CaseError &) {
    return 0;
  }
  return 0;
}
