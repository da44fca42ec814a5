#pragma once

#include "course/task.h"

namespace kavics::fibonacci {

// Make a number from Fibonacci numbers, no two of them neighbours. The action is the terms, joined by `-`.
class FormTask final : public Task {
 public:
  explicit FormTask(const Posing& posing);

  Actions solution() const override;
  std::string question(const Ui& ui) const override;
  std::string feedback(const Ui& ui) const override;
  std::string answer(const Ui& ui) const override;
  std::string name_of(const Ui& ui, std::string_view action) const override {
    return text_of(ui, *read(action));
  }
  std::string show(Ui& ui, Rect stage, int hint) override;
  std::vector<Button> buttons(const Ui& ui) const override;
  std::string press(Ui& /*ui*/, std::string_view /*id*/) override { return write(chosen_); }
  std::string draft() const override { return chosen_ == checked_ ? "" : write(chosen_); }

 private:
  // A bit for each of blocks_.
  using Terms = uint32_t;

  void save_question(Link& link) const override;
  Result<Mark> act(std::string_view action) override;
  bool restore_draft(std::string_view text) override;

  // Largest first.
  std::vector<int> terms_of(Terms terms) const;
  int sum_of(Terms terms) const;
  std::optional<Terms> read(std::string_view action) const;
  std::string write(Terms terms) const;
  std::string text_of(const Ui& ui, Terms terms) const;
  void draw_tape(Ui& ui, Rect rect) const;

  int number_;
  // The Fibonacci numbers up to it, smallest first.
  std::vector<int> blocks_;
  Terms chosen_ = 0;
  Terms checked_ = 0;
};

}  // namespace kavics::fibonacci
