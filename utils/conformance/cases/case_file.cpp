#include "cases/case_file.hpp"

#include <fmt/core.h>

#include <istream>

namespace clx::conformance {
namespace {

/// As std::getline, but an endless line cannot fill the memory.
bool read_line(std::istream &input, std::string &line) {
  line.clear();
  for (char letter = 0; input.get(letter);) {
    if (letter == '\n')
      return true;
    if (line.size() == max_line_bytes)
      throw CaseError(fmt::format("the line is longer than {} bytes", max_line_bytes));
    line += letter;
  }
  if (input.bad())
    throw CaseError("the file cannot be read");
  return !line.empty();
}

bool is_blank(std::string_view line) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  const std::size_t start = line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  return line.find_first_not_of(" \t\r", start) == std::string_view::npos;
}

Check decode(std::string_view line, std::size_t number, std::span<const CaseFamily> families) {
  const Node node = parse_json(line);
  const Field fields(node);
  const CaseFamily &family = fields["family"].row_of(families);
  if (family.decode == nullptr)
    fields["family"].reject(fmt::format("this route cannot answer {} cases", family.name));
  Check check = family.decode(fields);

  const std::optional<Field> id = fields.find("id");
  check.name =
      fmt::format("{}/cases/{}", family.name, id ? id->text() : fmt::format("line-{}", number));
  for (const std::string_view remark : {"note", "source", "api", "confirmed_by"})
    std::ignore = fields.find(remark);
  fields.reject_unread();
  return check;
}

} // namespace

Checks read_cases(std::istream &input, std::string_view file_name,
                  std::span<const CaseFamily> families) {
  Checks checks;
  std::size_t number = 1;
  const auto place = [&] { return fmt::format("{}:{}", file_name, number); };
  try {
    for (std::string line; read_line(input, line); ++number) {
      if (!is_blank(line))
        checks.emplace_back(decode(line, number, families)).origin = place();
    }
  } catch (const CaseError &error) {
    throw CaseError(fmt::format("{}: {}", place(), error.what()));
  }
  if (checks.empty())
    throw CaseError(fmt::format("{}:1: the file holds no case", file_name));
  return checks;
}

} // namespace clx::conformance
