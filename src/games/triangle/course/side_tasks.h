#pragma once

#include "games/triangle/course/sheet_task.h"

namespace kavics::triangle {

// A task whose answer is the whole length of one side, set with a slider. The action is that length.
class SideTask : public SheetTask {
 public:
  Actions solution() const final { return {concat({range_.right})}; }
  std::string feedback(const Ui& ui) const final { return is_checked() ? words_for(ui, length_) : ""; }
  std::string answer(const Ui& ui) const final { return words_for(ui, range_.right); }
  std::string name_of(const Ui& /*ui*/, std::string_view action) const final {
    return concat({kSideNames[range_.side], " = ", action});
  }
  Tone tone() const final { return Tone::first; }
  std::string show(Ui& ui, Rect stage, int hint) final;
  std::vector<Button> buttons(const Ui& ui) const final;
  std::string press(Ui& /*ui*/, std::string_view /*id*/) final { return concat({length_}); }
  std::string draft() const final { return length_ == last_ ? "" : concat({length_}); }

 protected:
  struct Range {
    int side = 0;
    int least = 0;
    int most = 0;
    int right = 0;
  };

  explicit SideTask(const Posing& posing) : SheetTask(posing) {}

  // The slider starts at the end that is further from the answer.
  void set_range(const Range& range);
  const Range& range() const { return range_; }
  // The slider stands on the answer that was checked last.
  bool is_checked() const { return !actions().empty() && length_ == last_; }

  // What this length shows, right or wrong.
  virtual std::string words_for(const Ui& ui, int length) const = 0;
  virtual void draw(Ui& ui, Rect area, int length) const = 0;

 private:
  Result<Mark> act(std::string_view action) final;
  bool restore_draft(std::string_view text) final;
  std::optional<int> read(std::string_view text) const;

  Range range_;
  int length_ = 0;
  // Where the slider started, or what was checked last.
  int last_ = 0;
};

// Given two of the sides a < b < c, find the third at which the two folds beside b leave the same.
class BalanceTask final : public SideTask {
 public:
  explicit BalanceTask(const Posing& posing);

  std::string question(const Ui& ui) const override;

 private:
  void save_question(Link& link) const override;
  std::string words_for(const Ui& ui, int length) const override;
  void draw(Ui& ui, Rect area, int length) const override;

  Sides with(int length) const;

  // The missing one is 0.
  std::array<int, 3> given_{};
};

// Given a, find the largest whole b for which a, b and b²/a still make a triangle.
class StretchTask final : public SideTask {
 public:
  explicit StretchTask(const Posing& posing);

  std::string question(const Ui& ui) const override { return say(ui, "ask"); }

 private:
  void save_question(Link& link) const override;
  std::string words_for(const Ui& ui, int length) const override;
  void draw(Ui& ui, Rect area, int length) const override;

  std::string longest_text(const Ui& ui, int b) const;

  int a_;
};

}  // namespace kavics::triangle
