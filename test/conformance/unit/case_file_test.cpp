#include "checks/catalogue.hpp"
#include "support.hpp"

#include <sstream>

namespace clx::conformance {
namespace {

const std::string good_case =
    R"({"family":"remainder","id":"a","dtype":"f32","inputs":{"x":["40a00000"],"y":["40000000"]},)"
    R"("remainder":["3f800000"],"quo":[2],"fmod":["3f800000"],"floormod":["3f800000"]})";

std::string edited(std::string_view from, std::string_view to) {
  return std::string(good_case).replace(good_case.find(from), from.size(), to);
}

Checks checks_in(const std::string &text) {
  std::istringstream input(text);
  return read_cases(input, "my.jsonl", case_families(Subject::library));
}

std::string refusal(const std::string &text) {
  return error_of([&] { checks_in(text); });
}

TEST(CaseFile, ReadsFilesAsEditorsSaveThem) {
  const Checks checks =
      checks_in("\xef\xbb\xbf" + good_case + "\r\n\r\n \t\n" + edited(R"("id":"a",)", ""));
  ASSERT_EQ(checks.size(), 2);
  EXPECT_EQ(checks[0].name, "remainder/cases/a");
  EXPECT_EQ(checks[1].name, "remainder/cases/line-4");
  EXPECT_EQ(checks[1].origin, "my.jsonl:4");
  EXPECT_EQ(checks_in("\xef\xbb\xbf\n" + good_case).size(), 1);
}

TEST(CaseFile, ReadsHexInAnySpelling) {
  const Node node = parse_json(R"(["3fc0abcd", "3FC0ABCD", "0x3fc0abcd", "0X3FC0ABCD", "NaN"])");
  EXPECT_THAT(Field(node).values(f32),
              ElementsAre(0x3fc0abcd, 0x3fc0abcd, 0x3fc0abcd, 0x3fc0abcd, 0x7fc00000));
  EXPECT_THAT(error_of([&] { std::ignore = Field(node).values(u32); }), HasSubstr("[4]: \"NaN\""));
}

TEST(CaseFile, ReadsAWholeNumberWithAPoint) {
  EXPECT_EQ(Field(parse_json("-2.0")).integer(-9, 9), -2);
  EXPECT_THROW(std::ignore = Field(parse_json("9007199254740993.0")).integer(0, INT64_MAX),
               CaseError);
}

TEST(CaseFile, NamesFileLineAndField) {
  const std::pair<std::string, std::string_view> faults[] = {
      {good_case.substr(0, 68), "field inputs.x: not valid JSON"},
      {good_case + good_case, "not valid JSON"},
      {"[1]", "a case must be an object"},
      {edited("remainder", "residue"), "field family: \"residue\" is unknown; it can be remainder"},
      {edited("f32", "u32"), "field dtype: \"u32\" is unknown; it can be f16, f32, f64"},
      {edited(R"("a")", "7"), "field id: must be a string"},
      {edited(R"(["40a00000"])", "[]"), "field inputs.x: is empty"},
      {edited(R"(["40000000"])", "[]"), "field inputs.y: has 0 elements, where 1 are needed"},
      {edited("[2]", "[2,2]"), "field quo: has 2 elements"},
      {edited("[2]", "[2.5]"), "field quo[0]: must be a whole number"},
      {edited("[2]", "[4294967298]"), "field quo[0]: must be a whole number"},
      {edited("[2]", "[18446744073709551615]"), "field quo[0]: must be a whole number"},
      {edited("40a00000", "40a0"), "field inputs.x[0]: \"40a0\" is not the 8 hex digits"},
      {edited("40a00000", "0040a00000"), "field inputs.x[0]: \"0040a00000\" is not"},
      {edited("40a00000", "-0a00000"), "field inputs.x[0]: \"-0a00000\" is not"},
      {edited("40a00000", "40a0000g"), "field inputs.x[0]: \"40a0000g\" is not"},
      {edited(R"("40a00000")", "40000000"), "field inputs.x[0]: must be a string of hex digits"},
      {edited("\"fmod", "\"fmdo"), "field fmod: is missing"},
      {edited(R"("quo")", R"("quo":[3],"quo")"), "field quo: is given twice"},
      {edited(R"("y")", R"("z":0,"y")"), "field inputs.z: is not part of this kind of case"},
      {good_case + '\0' + "rest", "a NUL byte"},
  };
  const std::string first_line = good_case + '\n';
  for (const auto &[line, message] : faults)
    EXPECT_THAT(refusal(first_line + line), StartsWith("my.jsonl:2: " + std::string(message)));
}

TEST(CaseFile, RefusesAFileWithoutCases) {
  for (const char *text : {"", "\n\r\n", "\xef\xbb\xbf"})
    EXPECT_EQ(refusal(text), "my.jsonl:1: the file holds no case");
}

TEST(CaseFile, RefusesEveryCutOfALine) {
  for (std::size_t length = 1; length < good_case.size(); ++length)
    EXPECT_THAT(refusal(good_case.substr(0, length)), HasSubstr("not valid JSON")) << length;
}

TEST(CaseFile, EnforcesItsLimits) {
  EXPECT_THAT(refusal(std::string(max_line_bytes + 1, ' ')),
              HasSubstr("longer than 16777216 bytes"));
  EXPECT_NO_THROW(parse_json(std::string(max_nesting, '[') + std::string(max_nesting, ']')));
  EXPECT_THAT(refusal(R"({"note":)" + std::string(max_nesting, '[')),
              HasSubstr("field note: nested more than 16 deep"));

  std::string list = R"({"quo":[)";
  for (std::size_t i = 0; i < max_elements; ++i)
    list += "0,";
  EXPECT_THAT(refusal(list), HasSubstr("field quo: more than 1048576 values"));
}

} // namespace
} // namespace clx::conformance
