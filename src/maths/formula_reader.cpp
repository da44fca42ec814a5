// Reads a law by the shunting-yard method. It has no recursion, so deep brackets cannot use up the stack.
#include <algorithm>

#include "maths/formula.h"

namespace kavics {
namespace {

using Sign = Law::Sign;

// For each sign from Sign::either on, its spellings.
constexpr std::string_view kSpellings =
    "or|and|= ==|!= <> ≠|<|<= ≤|>|>= ≥|xor|+|- − –|* × ·|/ ÷|mod|^|not||floor|sqrt √|abs|min|max|(|)|, ;";
constexpr std::string_view kPhiSpellings = "phi φ ϕ Φ";
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_small_letter(char letter) { return letter >= 'a' && letter <= 'z'; }
bool is_infix(Sign sign) { return sign >= Sign::either && sign <= Sign::power; }
bool is_comparison(Sign sign) { return sign >= Sign::equal && sign <= Sign::at_least; }
bool is_function(Sign sign) { return sign >= Sign::floor && sign <= Sign::most; }

// A higher one binds more tightly.
int rank_of(Sign sign) {
  if (sign == Sign::either) return 1;
  if (sign == Sign::both) return 2;
  if (sign == Sign::deny) return 3;
  if (is_comparison(sign)) return 4;
  if (sign == Sign::exclusive) return 5;
  if (sign == Sign::plus || sign == Sign::minus) return 6;
  if (sign >= Sign::times && sign <= Sign::modulo) return 7;
  return sign == Sign::negate ? 8 : sign == Sign::power ? 9 : 0;
}

// Whether people disagree about how `inner` binds beside `outer`, as in "x + y mod 3".
bool is_easily_misread(Sign inner, Sign outer, bool is_left) {
  if (inner == Sign::modulo) return !is_left || !is_comparison(outer);
  if (inner == Sign::both || inner == Sign::deny) return inner != outer;
  return outer == Sign::exclusive && rank_of(inner) == rank_of(Sign::plus);
}

}  // namespace

class Law::Reader {
 public:
  Reader(std::string_view text, std::string_view letters)
      : text_(text), lower_(lower_case(text)), letters_(letters), brackets_(text.size() + 1) {}

  Result<Law> read() {
    for (skip_spaces(); !problem_ && at_ < count_of(text_); skip_spaces()) {
      const Token token = next_token();
      if (!problem_) wants_value_ ? take_value(token) : take_sign(token);
    }
    const Token end{.begin = at_, .end = at_};
    if (wants_value_) refuse("value", end);
    apply_down_to(1);
    if (!waiting_.empty()) refuse("unclosed", waiting_.back());
    if (!problem_ && !parts_[0].is_statement) refuse("statement", end);
    if (problem_) return *problem_;
    for (size_t i = 0; i < brackets_.size(); ++i) law_.reading_ += concat({brackets_[i], text_.substr(i, 1)});
    return std::move(law_);
  }

 private:
  struct Token {
    Sign sign = Sign::number;
    int begin = 0;
    int end = 0;
    Real value;
    // Of a bracket: how many parts had been read before it.
    int parts_before = 0;
  };
  // A piece of the law that has been read.
  struct Part {
    int step = 0;
    bool is_statement = false;
    int begin = 0;
    int end = 0;
    // Its outermost sign, unless it stands in brackets.
    Sign top = Sign::open;
    // Of a comparison: its right side, which a chain such as "1 < n < 5" uses again.
    int last_step = 0;
    Sign last_top = Sign::open;
  };

  // Keeps the first problem.
  void refuse(std::string_view why, const Token& token) {
    constexpr int kContext = 14;
    if (problem_) return;
    const std::string_view before = text_.substr(0, token.begin);
    const int hidden = std::max(letters_in(before) - kContext, 0);
    const std::string where =
        concat({hidden > 0 ? "…" : "", before.substr(first_letters(before, hidden).size()), "▶",
                first_letters(text_.substr(token.begin), kContext)});
    problem_ = Phrase(concat({"guess.bad.", why}),
                      {{"at", letters_in(before) + 1},
                       {"where", where},
                       {"sign", excerpt(text_.substr(token.begin, token.end - token.begin))},
                       {"letters", letters_.size() == 1 ? "n" : "x, y"}});
  }

  std::string_view rest() const { return std::string_view(lower_).substr(at_); }

  void skip_spaces() {
    while (rest().starts_with(' ') || rest().starts_with(kNoBreakSpace)) at_ += rest()[0] == ' ' ? 1 : 2;
  }

  Real read_number() {
    Real digits;
    Real unit = Real::whole(1);
    for (bool has_point = false; is_digit(lower_[at_]) || (lower_[at_] == '.' && !has_point); ++at_) {
      if (has_point) unit = unit * Real::whole(10);
      has_point = has_point || lower_[at_] == '.';
      if (is_digit(lower_[at_])) digits = digits * Real::whole(10) + Real::whole(lower_[at_] - '0');
    }
    return digits / unit;
  }

  Token next_token() {
    Token token{.begin = at_, .end = at_};
    if (is_digit(lower_[at_]) || (lower_[at_] == '.' && is_digit(lower_[at_ + 1]))) {
      token.value = read_number();
      token.end = at_;
      return token;
    }
    const std::string_view word =
        rest().substr(0, std::ranges::find_if_not(rest(), is_small_letter) - rest().begin());
    // A word must match whole, and of other signs the longest counts.
    const auto matches = [&](std::string_view spellings) {
      const int before = token.end;
      for (const std::string_view each : split(spellings, ' ')) {
        if (word.empty() ? rest().starts_with(each) : word == each)
          token.end = std::max(token.end, at_ + count_of(each));
      }
      return token.end > before;
    };
    int sign = static_cast<int>(Sign::either);
    for (const std::string_view spellings : split(kSpellings, '|')) {
      if (matches(spellings)) token.sign = static_cast<Sign>(sign);
      ++sign;
    }
    if (matches(kPhiSpellings)) token.value = Real::phi();
    if (matches(letters_.substr(0, 1))) token.sign = Sign::first_letter;
    if (matches(letters_.substr(1))) token.sign = Sign::second_letter;
    if (token.end == at_) {
      token.end += count_of(word.empty() ? first_letters(rest(), 1) : word);
      refuse(word.empty() ? "sign" : "word", token);
    }
    at_ = token.end;
    return token;
  }

  int add_step(Sign sign, int left, int right) {
    std::vector<Step>& steps = law_.steps_;
    Step step{sign, left, right, steps[left].is_constant && steps[right].is_constant};
    if (step.is_constant) step.value = law_.value_of(step);
    steps.push_back(step);
    return count_of(steps) - 1;
  }

  void take_value(Token token) {
    if (token.sign <= Sign::second_letter) {
      parts_.push_back({count_of(law_.steps_), false, token.begin, token.end});
      law_.steps_.push_back(
          {.sign = token.sign, .is_constant = token.sign == Sign::number, .value = token.value});
      wants_value_ = false;
      return;
    }
    if (token.sign == Sign::minus) token.sign = Sign::negate;
    if (token.sign < Sign::deny || token.sign > Sign::open) return refuse("value", token);
    // A function waits in the place of its own bracket.
    if (is_function(token.sign)) {
      skip_spaces();
      if (!rest().starts_with('(')) return refuse("function", token);
      ++at_;
    }
    token.parts_before = count_of(parts_);
    waiting_.push_back(token);
  }

  void take_sign(const Token& token) {
    if (!is_infix(token.sign) && token.sign < Sign::close) return refuse("between", token);
    // Powers are worked out from the right.
    apply_down_to(is_infix(token.sign) ? rank_of(token.sign) + (token.sign == Sign::power ? 1 : 0) : 1);
    wants_value_ = token.sign != Sign::close;
    if (is_infix(token.sign)) return waiting_.push_back(token);
    const Sign bracket = waiting_.empty() ? Sign::number : waiting_.back().sign;
    if (token.sign == Sign::comma) {
      if (bracket != Sign::least && bracket != Sign::most) refuse("comma", token);
    } else if (waiting_.empty()) {
      refuse("unopened", token);
    } else if (!problem_) {
      close_bracket(token);
    }
  }

  void close_bracket(const Token& close) {
    const Token open = waiting_.back();
    waiting_.pop_back();
    Part whole = parts_[open.parts_before];
    const bool takes_several = open.sign == Sign::least || open.sign == Sign::most;
    if (takes_several && count_of(parts_) == open.parts_before + 1) refuse("several", open);
    for (int i = open.parts_before; i < count_of(parts_) && is_function(open.sign); ++i) {
      if (parts_[i].is_statement) refuse("numbers", open);
      if (!takes_several || i > open.parts_before)
        whole.step = add_step(open.sign, whole.step, parts_[i].step);
    }
    parts_.resize(open.parts_before);
    parts_.push_back({whole.step, whole.is_statement, open.begin, close.end});
  }

  void apply_down_to(int rank) {
    for (; !problem_ && !waiting_.empty() && rank_of(waiting_.back().sign) >= rank; waiting_.pop_back())
      apply(waiting_.back());
  }

  void apply(const Token& token) {
    const Sign sign = token.sign;
    const Part right = parts_.back();
    if (is_infix(sign)) parts_.pop_back();
    const Part left = parts_.back();
    const bool is_chain = is_comparison(sign) && is_comparison(left.top);
    const bool joins_statements =
        rank_of(sign) <= rank_of(Sign::deny) || (sign == Sign::exclusive && left.is_statement);
    if (right.is_statement != joins_statements || (left.is_statement != joins_statements && !is_chain))
      refuse(joins_statements ? "statements" : "numbers", token);
    // "n = 1 xor n = 2" has two readings.
    if (is_chain && left.last_top == Sign::exclusive) refuse("xor", token);

    int step = add_step(sign, is_chain ? left.last_step : left.step, right.step);
    if (is_chain) step = add_step(Sign::both, left.step, step);
    parts_.back() = {step,
                     joins_statements || is_comparison(sign),
                     std::min(left.begin, token.begin),
                     right.end,
                     sign,
                     right.step,
                     right.top};
    if (!is_infix(sign)) return;
    for (const Part* part : {&left, &right}) {
      if (!is_easily_misread(part->top, sign, part == &left)) continue;
      brackets_[part->begin] += '(';
      brackets_[part->end] += ')';
    }
  }

  std::string_view text_;
  std::string lower_;
  std::string_view letters_;
  // What the reading adds before each byte of the text.
  std::vector<std::string> brackets_;
  int at_ = 0;
  bool wants_value_ = true;
  std::vector<Token> waiting_;
  std::vector<Part> parts_;
  Law law_;
  Problem problem_;
};

Result<Law> Law::read(std::string_view text, std::string_view letters) {
  if (letters_in(text) > kMostLetters || count_of(text) > 4 * kMostLetters)
    return Phrase("guess.bad.long", {{"limit", kMostLetters}});
  return Reader(text, letters).read();
}

std::string Law::from_link(std::string_view text) {
  std::string spaced(text);
  const auto open_up = [&spaced](std::string_view before, std::string_view sign) {
    const std::string found = concat({before, sign, "+"});
    for (size_t at = lower_case(spaced).find(found); at != std::string::npos;
         at = lower_case(spaced).find(found)) {
      if (!before.empty()) spaced[at] = ' ';
      spaced[at + found.size() - 1] = ' ';
    }
  };
  if (text.find(' ') != text.npos || letters_in(text) > kMostLetters) return spaced;
  const std::vector<std::string_view> signs = split(kSpellings, '|');
  for (int i = 0; i <= static_cast<int>(Sign::power) - static_cast<int>(Sign::either); ++i) {
    for (const std::string_view sign : split(signs[i], ' ')) open_up("+", sign);
  }
  open_up("", "not");
  open_up("", ",");
  return spaced;
}

}  // namespace kavics
