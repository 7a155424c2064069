// clx_philox2x32 to clx_threefry4x64.
#include "checks/compat/recipes.hpp"
#include "checks/random/checks.hpp"
#include "reference/cipher.hpp"

#include <fmt/core.h>

namespace clx::conformance::random {
namespace {

using reference::Cipher;
using reference::Words;

constexpr std::size_t blocks_per_chunk = 256;

/// Keeps a case from occupying a device for long.
constexpr std::int64_t most_rounds_in_a_case = 1 << 20;

Scalar word_type(const Cipher &cipher) { return cipher.word_bits == 32 ? u32 : u64; }

/// `rounds` is what follows the key in the call.
const Probe *block_probe(const Cipher &cipher, std::string_view rounds) {
  const Type block(word_type(cipher), cipher.words);
  return intern({.header = header,
                 .inputs = {{"counter", block},
                            {"key", Type(block.element, cipher.key_words)},
                            {"rounds", u32}},
                 .outputs = {{"block", block}},
                 .body = fmt::format("block = clx_{}(counter, key{});", cipher.name, rounds)});
}

const Probe *default_rounds_probe(const Cipher &cipher) { return block_probe(cipher, ""); }
const Probe *chosen_rounds_probe(const Cipher &cipher) { return block_probe(cipher, ", rounds"); }

/// Half of the words are 0 or all ones, where carries go wrong.
Words append_words(Values &column, std::size_t count, Scalar type, Random &random) {
  Words words{};
  for (std::size_t i = 0; i < count; ++i) {
    words[i] = (random.bits(1) != 0 ? random.next() : -random.bits(1)) & type.mask();
    column.push_back(words[i]);
  }
  return words;
}

/// Cycles through the counts of rounds from `fewest` to `most`.
void compare_blocks(Trial &trial, const Cipher &cipher, const Probe *probe, unsigned fewest,
                    unsigned most) {
  Values counters, keys, rounds, blocks;
  for (unsigned item = 0; item < blocks_per_chunk; ++item) {
    const Words counter = append_words(counters, cipher.words, word_type(cipher), trial.random());
    const Words key = append_words(keys, cipher.key_words, word_type(cipher), trial.random());
    const unsigned count = fewest + item % (most - fewest + 1);
    rounds.push_back(count);
    std::copy_n(cipher.encrypt(counter, key, count).begin(), cipher.words,
                std::back_inserter(blocks));
  }
  trial.compare(probe, {counters, keys, rounds}, {blocks});
}

Check decode_block(const Field &fields, const Cipher &cipher) {
  const Field inputs = fields["inputs"];
  const Scalar type = word_type(cipher);
  const Values counter = inputs["counter"].values(type, cipher.words);
  const Values key = inputs["key"].values(type, cipher.key_words);
  const Values rounds{static_cast<Bits>(inputs["rounds"].integer(0, most_rounds_in_a_case))};
  const Values block = fields["output"].values(type, cipher.words);
  const auto words = static_cast<std::int64_t>(cipher.words);
  std::ignore = fields["shape"].items(1).front().integer(words, words);

  std::vector probes{chosen_rounds_probe(cipher)};
  if (rounds.front() == cipher.default_rounds)
    probes.push_back(default_rounds_probe(cipher));
  return {{}, probes, [=](Trial &trial) {
            for (const Probe *probe : probes)
              trial.compare(probe, {counter, key, rounds}, {block});
          }};
}

/// The n-th value of a C++26 Philox engine.
Check decode_engine_value(const Field &fields, const Cipher &cipher) {
  const Field inputs = fields["inputs"];
  if (&cipher != &reference::philox4x32 && &cipher != &reference::philox4x64)
    inputs["generator"].reject("C++26 has only philox4x32 and philox4x64");
  const Scalar type = word_type(cipher);
  const auto index = static_cast<Bits>(inputs["n"].integer(1, INT64_MAX) - 1);
  const Values seed{inputs["seed"].bits(type)};
  const Values value = fields["output"].values(type, 1);
  std::ignore = fields["shape"].items(0);

  const Probe *probe =
      intern({.header = header,
              .inputs = {{"e", u64}, {"seed", type}},
              .outputs = {{"value", type}},
              .body = compat::recipe(fmt::format("C++26: std::{}", cipher.name)) + "value = x;"});
  return {{}, {probe}, [=](Trial &trial) { trial.compare(probe, {Values{index}, seed}, {value}); }};
}

} // namespace

void add_block_checks(Checks &checks, Level level) {
  for (const Cipher &cipher : reference::ciphers) {
    const auto add = [&](std::string_view kind, const Probe *probe, unsigned fewest,
                         unsigned most) {
      checks.push_back(
          {fmt::format("random/clx_{}/{}/{}", cipher.name, probe->outputs.front().type.name, kind),
           {probe},
           [=](Trial &trial) { compare_blocks(trial, cipher, probe, fewest, most); },
           chunks_at(level)});
    };
    add("default-rounds", default_rounds_probe(cipher), cipher.default_rounds,
        cipher.default_rounds);
    add("chosen-rounds", chosen_rounds_probe(cipher), 0, cipher.most_rounds);
  }
}

Check decode_block_case(const Field &fields) {
  const bool is_block = fields["op"].one_of({"block", "cxx26_nth"}) == 0;
  const Cipher &cipher = fields["inputs"]["generator"].row_of(reference::ciphers);
  std::ignore = fields["dtype"].one_of({word_type(cipher).dtype});
  std::ignore = fields["match"].one_of({"exact"});
  return is_block ? decode_block(fields, cipher) : decode_engine_value(fields, cipher);
}

} // namespace clx::conformance::random
