#include "duel/tasks/duel_task.h"
#include "games/fibonacci/course/course.h"
#include "games/fibonacci/view/board.h"
#include "games/fibonacci/view/figures.h"
#include "maths/zeckendorf.h"
#include "ui/widgets/panel.h"

namespace kavics::fibonacci {
namespace {

std::string write(const Terms& terms) { return terms.empty() ? "0" : join_numbers(terms, "-"); }

// A tap on a block is an edit that names it.
struct FormScene {
  Action show(Ui& ui, Rect stage) const {
    card(ui, stage, ui.theme.card);
    const BlockShelf shelf{ui.catalogue.integer(number), number, number, chosen, hinted};
    const std::optional<int> tapped = shelf.show(ui, inside_stage(stage), "stage");
    return tapped ? Action::edit(concat({*tapped})) : Action();
  }

  int number;
  Terms chosen;
  // The largest block that fits, and at the last hint all of the form.
  Terms hinted;
};

// Make a number from Fibonacci numbers, no two of them neighbours. The action is the terms, joined by `-`.
class FormTask final : public Task {
 public:
  explicit FormTask(const Posing& posing)
      : Task(posing), number_(kPile.read(posing.fields)), blocks_(fibonacci_numbers(number_)) {
    refuse_variant(posing, kVariantKeys);
  }

  Actions solution() const override { return {write(zeckendorf(number_))}; }
  std::string question(const Catalogue& strings) const override {
    return say(strings, "ask", {{"number", strings.integer(number_)}});
  }
  std::string answer(const Catalogue& strings) const override {
    return say(strings, "answer",
               {{"number", strings.integer(number_)}, {"form", form_text(strings, number_)}});
  }
  std::string name_of(const Catalogue& /*strings*/, std::string_view action) const override {
    return join_numbers(*read(action), " + ");
  }
  std::string draft() const override { return chosen_ == checked_ ? "" : write(chosen_); }
  Printing on_paper() const override { return {{440, count_of(blocks_) <= 8 ? 120.f : 240.f}, 0}; }
  Scene scene() const override {
    Terms hinted = zeckendorf(number_);
    if (!reveals(hint_step())) hinted.resize(hint_step());
    return FormScene{number_, chosen_, hinted};
  }

  std::string feedback(const Catalogue& strings) const override {
    if (is_solved()) return answer(strings);
    if (checked_.empty() || chosen_ != checked_) return {};
    const auto number = [&strings](int value) { return strings.integer(value); };
    if (sum_of(checked_) != number_)
      return say(strings, "other_sum", {{"sum", number(sum_of(checked_))}, {"number", number(number_)}});
    const auto [smaller, larger] = *neighbours_in(checked_);
    return say(strings, "neighbours",
               {{"smaller", number(smaller)}, {"larger", number(larger)}, {"sum", number(smaller + larger)}});
  }
  bool has_pebble() const override { return false; }

 private:
  std::optional<Terms> read(std::string_view action) const {
    if (action == "0") return Terms();
    const auto numbers = parse_counts(action);
    Terms terms;
    for (const int block : blocks_) {
      if (numbers && std::ranges::count(*numbers, block) > 0) terms.insert(terms.begin(), block);
    }
    return numbers && terms.size() == numbers->size() ? std::optional(terms) : std::nullopt;
  }

  void save_question(Link& link) const override { kPile.write(link, number_); }

  Offers offers(const Catalogue& strings) const override {
    return {check_offer(strings, chosen_.empty() || chosen_ == checked_ ? "" : write(chosen_))};
  }

  void change(std::string_view block) override {
    if (std::erase(chosen_, *parse_count(block)) == 0)
      chosen_ = *read(concat({block, chosen_.empty() ? "" : "-" + write(chosen_)}));
  }

  bool restore_draft(std::string_view text) override {
    chosen_ = read(text).value_or(Terms());
    return read(text).has_value();
  }

  Result<Mark> mark(std::string_view action) override {
    const Terms terms = read(action).value_or(Terms());
    if (terms.empty()) return unknown(action);
    chosen_ = checked_ = terms;
    return sum_of(terms) == number_ && !neighbours_in(terms) ? Mark::right : Mark::wrong;
  }

  int number_;
  // The Fibonacci numbers up to it, smallest first.
  std::vector<int> blocks_;
  Terms chosen_;
  Terms checked_;
};

}  // namespace

std::unique_ptr<Task> pose_form(const Posing& posing) { return std::make_unique<FormTask>(posing); }

}  // namespace kavics::fibonacci
