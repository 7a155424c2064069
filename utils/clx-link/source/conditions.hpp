// What is known about a kernel's #if lines and macros before there is a device.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clx::link {

// A condition that only asks whether a macro is defined, or whether it is not.
struct MacroTest {
  std::string name;
  bool is_defined = false;
};

// A line that starts with `#`. It refers to the text of that line.
struct Directive {
  std::string_view name; // empty for any other line
  std::string_view rest;

  explicit Directive(std::string_view code);
  [[nodiscard]] std::string first_word() const;
  [[nodiscard]] bool opens() const;     // #if and its kin
  [[nodiscard]] bool continues() const; // #elif, #else and their kin
  [[nodiscard]] std::optional<MacroTest> macro_test() const;
};

enum class Reach { never, maybe, always };

// Follows the directives in order. It is sure of a macro only while in the branch that last defined
// or undefined it, and of a condition only if that is a digit or asks whether such a macro exists.
class Conditions {
public:
  void follow(const Directive &directive);

  // In place of following the #ifndef of an include guard, whose macro no device defines.
  void open_guard();

  // How many devices come to this point.
  [[nodiscard]] Reach reach() const;
  [[nodiscard]] std::size_t depth() const { return open_.size(); }

  // Whether it is, on every device that comes to this point.
  [[nodiscard]] bool is_defined(const std::string &name) const;

  // The #define lines of the macros that mean the same on every device that has them.
  [[nodiscard]] std::string definitions() const;

private:
  struct Conditional {
    Reach reach = Reach::always; // of the current branch
    Reach later = Reach::always; // of the next condition
    unsigned branch = 0;         // names the current one
  };

  struct Macro {
    std::string definition; // the whole line; empty after #undef
    bool has_rival = false; // a device that skipped it may have another
    unsigned branch = 0;    // the innermost that only some devices take, or 0
  };

  void start_branch(const Directive &directive);
  void record(const std::string &name, std::string definition);
  [[nodiscard]] const Macro *find_sure(const std::string &name) const;
  [[nodiscard]] std::optional<bool> evaluate(const Directive &directive) const;

  std::vector<Conditional> open_;
  std::map<std::string, Macro> macros_;
  unsigned branches_ = 0;
};

} // namespace clx::link
