#include "app/repeat.hpp"
#include "app/selection.hpp"
#include "support.hpp"

#include <set>

namespace clx::conformance {
namespace {

using Chunks = std::multiset<std::pair<std::string, std::size_t>>;

Chunks selected_chunks(const Options &options) {
  Chunks chunks;
  for (const Task &task : select_tasks(options))
    for (const std::size_t chunk : task.chunks)
      chunks.emplace(task.check.name, chunk);
  return chunks;
}

TEST(Selection, ShardsAreDisjointAndMakeTheWhole) {
  Options options;
  options.level = Level::exhaustive;
  const Chunks whole = selected_chunks(options);
  EXPECT_EQ(std::set(whole.begin(), whole.end()).size(), whole.size()) << "two checks share a name";

  Chunks joined;
  for (options.shard = {0, 3}; options.shard.index < 3; ++options.shard.index) {
    Chunks part = selected_chunks(options);
    EXPECT_LE(part.size(), whole.size() / 3 + 1);
    joined.merge(part);
  }
  EXPECT_TRUE(joined == whole);
}

TEST(Selection, FiltersAddUp) {
  Options options;
  options.filters = {"remainder/fmod/float@(2|3)/hard", "remainder/clx_fmod/half/p*"};
  EXPECT_EQ(selected_chunks(options), (Chunks{{"remainder/fmod/float2/hard", 0},
                                              {"remainder/fmod/float3/hard", 0},
                                              {"remainder/clx_fmod/half/plain-kernel", 0}}));
}

TEST(Selection, RefusesAFilterThatMatchesNothingAtThisLevel) {
  Options options;
  options.filters = {"remainder/*", "remainder/*/sweep"};
  EXPECT_THAT(error_of([&] { select_tasks(options); }),
              HasSubstr("'remainder/*/sweep' matches no check at the quick level"));
}

TEST(Selection, RepeatCommandQuotesForShellAndGlob) {
  Options options;
  options.build_options = "-cl-mad-enable -DX";
  options.case_files = {"other.jsonl", "it's: mine.jsonl"};
  const Check check{"f/cases/$(a*)\n", {}, {}, 5, Level::quick, "it's: mine.jsonl:12"};
  EXPECT_EQ(repeat_command(options, check, 3),
            "clx-conformance --route bitcode --build-options '-cl-mad-enable -DX' --level quick "
            R"(--seed 1 --cases 'it'\''s: mine.jsonl' --filter 'f/cases/$\(a\*\)?' --shard 3/5)");
}

TEST(Random, IsSplitMix64OnEveryMachine) {
  // From an independent evaluation of the published algorithm.
  EXPECT_EQ(Random(1, "float", 2).next(), 0xca450f296a0f00ab);
}

} // namespace
} // namespace clx::conformance
