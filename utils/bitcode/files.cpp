#include "bitcode/files.hpp"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Process.h>

#include <filesystem>
#include <stdexcept>

namespace clx::bitcode {
namespace {

[[noreturn]] void fail_as_damaged(const std::string &path, llvm::Error error) {
  throw std::runtime_error("'" + path +
                           "' is truncated or damaged bitcode: " + toString(std::move(error)));
}

template <typename T>
T value_or_fail(llvm::Expected<T> result, const std::string &path) {
  if (!result)
    fail_as_damaged(path, result.takeError());
  return std::move(*result);
}

// LLVM reads older bitcode only. On newer files its errors name an arbitrary unknown record.
void reject_newer_producer(const std::string &path, llvm::MemoryBufferRef file) {
  const std::string producer = value_or_fail(llvm::getBitcodeProducerString(file), path);
  llvm::StringRef version = producer;
  unsigned major = 0;
  if (version.consume_front("LLVM") && !version.consumeInteger(10, major) &&
      major > LLVM_VERSION_MAJOR)
    throw std::runtime_error("'" + path + "' was written by LLVM " + std::to_string(major) +
                             ", which is newer than this program's LLVM " LLVM_VERSION_STRING);
}

std::unique_ptr<llvm::MemoryBuffer> read_bitcode(const std::string &path) {
  auto file = read_file(path);
  const llvm::StringRef bytes = file->getBuffer();
  if (bytes.size() < 4 || !llvm::isBitcode(bytes.bytes_begin(), bytes.bytes_end()))
    throw std::runtime_error("'" + path + "' is not LLVM bitcode");
  reject_newer_producer(path, *file);
  return file;
}

// The file that writing to the path would change. A rename alone would replace a link, a read-only
// file or a device.
std::string file_to_replace(const std::string &path) {
  namespace fs = std::filesystem;
  const fs::file_status status = fs::status(path);
  const bool has_write_bit = (status.permissions() & fs::perms::owner_write) != fs::perms::none;
  if (fs::is_other(status))
    throw std::runtime_error("cannot write '" + path + "': it is not a regular file");
  if (fs::exists(status) && !(has_write_bit && llvm::sys::fs::can_write(path)))
    throw std::runtime_error("cannot write '" + path + "': it is read-only");
  fs::path file = path;
  while (fs::is_symlink(file))
    file = file.parent_path() / fs::read_symlink(file);
  return file;
}

} // namespace

std::unique_ptr<llvm::MemoryBuffer> read_file(const std::string &path) {
  auto file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    throw std::runtime_error("cannot read '" + path + "': " + file.getError().message());
  return std::move(*file);
}

void write_file(const std::string &path, std::string_view contents) {
  const auto check = [&](std::error_code error) {
    if (error)
      throw std::runtime_error("cannot write '" + path + "': " + error.message());
  };
  const std::string file = file_to_replace(path);
  // LLVM's own atomic writers treat each % in the path as a pattern.
  const std::string draft = file + ".tmp" + std::to_string(llvm::sys::Process::getProcessId());
  std::error_code error;
  llvm::raw_fd_ostream stream(draft, error);
  check(error);
  const llvm::FileRemover remover(draft);
  stream << contents;
  stream.close();
  error = stream.error();
  stream.clear_error();
  check(error);
  check(llvm::sys::fs::rename(draft, file));
}

std::string read_triple(const std::string &path) {
  return value_or_fail(llvm::getBitcodeTargetTriple(*read_bitcode(path)), path);
}

std::unique_ptr<llvm::Module> open_module(const std::string &path, llvm::LLVMContext &context) {
  return value_or_fail(llvm::getOwningLazyBitcodeModule(read_bitcode(path), context), path);
}

std::unique_ptr<llvm::Module> read_module(const std::string &path, llvm::LLVMContext &context) {
  return parse_module(read_bitcode(path)->getBuffer(), path, context);
}

std::unique_ptr<llvm::Module> parse_module(std::string_view bitcode, const std::string &name,
                                           llvm::LLVMContext &context) {
  return value_or_fail(llvm::parseBitcodeFile({bitcode, name}, context), name);
}

std::string serialise(const llvm::Module &module) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  if (llvm::verifyModule(module, &stream))
    throw std::runtime_error("the module is not valid: " + text);
  llvm::WriteBitcodeToFile(module, stream);
  return text;
}

} // namespace clx::bitcode
