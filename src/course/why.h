#pragma once

#include "course/kind.h"
#include "ui/dials.h"
#include "ui/variant.h"
#include "ui/widgets/slider.h"

namespace kavics {

// One step of a Why. It has the strings <game>.why.<name>.title, which must not give the answer away, and
// .text, the argument. A step with a figure to handle also has .try. A task may be put in
// the words of .ask.
struct Step {
  // First a task is solved on its own board, and then the step's figure is shown.
  static constexpr Step task(std::string_view name, std::string_view pattern) { return {name, pattern}; }
  // The solved task is the figure, as a finished proof is.
  static constexpr Step task_alone(std::string_view name, std::string_view pattern) {
    return {.name = name, .pattern = pattern, .has_figure = false};
  }
  // A question about the figure. It has the strings .ask and, for each answer from 1, .option.<n> and
  // .reply.<n>. The reply to a wrong answer is a counter-example.
  static constexpr Step prediction(std::string_view name, int options, int right) {
    return {.name = name, .options = options, .right = right};
  }

  // For a step that was released with another task. A link that holds work on that one still opens it.
  constexpr Step formerly(std::string_view task) const {
    return {name, pattern, options, right, has_figure, task};
  }

  int number() const;
  int part() const;

  // A link's `step`, and after it a letter for its `part`: 4, 4b, 4c. Links rely on a step keeping its
  // number, so a new one becomes a part.
  std::string_view name;
  std::string_view pattern;
  int options = 0;
  int right = 0;
  bool has_figure = true;
  std::string_view former;
};

std::unique_ptr<Task> pose_prediction(Fields& fields, const Step& step);

// A Why view. Each step asks first, and gives its argument once that is answered or Show me is pressed. The
// last step is a new case to solve, and ends with the string <game>.why.source.
class Why : public Activity {
 public:
  void show(Ui& ui, Rect area) final;
  void save(Link& link) const final;
  void before_saving(std::string_view /*displaced*/) final { remember(); }
  void report(Report& report) const final {
    report.moves = is_shown_ ? Task::Actions() : question_->actions();
  }
  Problem play(std::string_view move) final { return question_->take(move); }
  void settle() final { question_->settle(); }

 protected:
  Why(const Start& start, std::span<const Step> steps);

  // Draws the figure of a step on a card. Returns a remark on how it stands now, which is shown and spoken,
  // or nothing. While is_asking(), the figure must not show the answer, and its remark is held back.
  virtual std::string figure(Ui& ui, Rect stage, int step) = 0;
  // Before a step is shown, and again once it is answered, so that it can start afresh.
  virtual void enter(int /*step*/) {}
  // Names what a pupil can set in the figure, other than by a slider, so that its link holds that too.
  virtual void keep(Dials& /*dials*/, int /*step*/) {}
  // Of the open step: 1, or 2 for its part b, and so on.
  int part() const { return open_step().part(); }
  bool is_asking() const { return !question_->is_solved() || question_->pause() > 0; }
  // Takes a slider off the bottom of `stage`, once the question is answered. Returns the value now.
  int slide(Ui& ui, Rect& stage, const Slider& spec) const {
    return is_asking() ? spec.value : slider(ui, stage.cut_bottom(kSliderHeight, kSmallGap), spec);
  }

 private:
  const Step& open_step() const { return steps_[index_]; }
  std::string say(const Catalogue& strings, const Step& step, std::string_view part) const;
  std::string say(const Catalogue& strings, std::string_view part) const {
    return say(strings, open_step(), part);
  }
  int find_step(Fields& fields) const;
  std::unique_ptr<Task> pose(const Step& of) const;
  void restore(Fields& fields);
  // Keeps the open step with the player.
  void remember();
  void forget_all();
  void go_to(int index);
  bool has_task() const { return is_former_ || !open_step().pattern.empty(); }
  std::string question(const Catalogue& strings) const;
  void show_me();

  void show_figure(Ui& ui, Rect area);
  std::string show_stage(Ui& ui, Rect stage);
  void show_question(Ui& ui, Flow& flow, bool is_roomy);
  void show_answer(Ui& ui, Flow& flow) const;
  void show_argument(Ui& ui, Flow& flow, std::string_view remark);
  void show_outline(Ui& ui, Rect rect);
  void show_footer(Ui& ui, Rect rect);
  void follow_clicker(Ui& ui);

  std::string_view game_;
  std::span<const Step> steps_;
  Kinds kinds_;
  // The rule that the pupil has set. The steps are about the standard one.
  Variant variant_;
  Frame frame_;
  uint32_t seed_;
  int index_;
  std::unique_ptr<Task> question_;
  // It was answered by Show me.
  bool is_shown_ = false;
  // The question is the task that the step was released with.
  bool is_former_ = false;

  Dials dials_;
  Storage& storage_;
  std::string entered_;
};

}  // namespace kavics
