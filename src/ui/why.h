#pragma once

#include "ui/activity.h"

namespace kavics {

// A Why view: a figure to handle, stepped through with a sentence or two beside it. Step n has the strings
// <game>.why.<n>.title, .text and .try, and the last step ends with <game>.why.source.
class Why : public Activity {
 public:
  void show(Ui& ui, Rect area) final;
  void save(Link& link) const final { link.set("step", step_); }

 protected:
  Why(const Start& start, std::string_view game, int steps);

  // Draws the figure of a step, counted from 1, on a card. Returns a remark on how it stands now, which is
  // shown and spoken, or nothing.
  virtual std::string figure(Ui& ui, Rect stage, int step) = 0;
  // Before a step is shown, so that it can start afresh.
  virtual void enter(int /*step*/) {}

 private:
  void show_words(Ui& ui, Rect rect, std::string_view remark) const;
  void show_footer(Ui& ui, Rect rect);

  std::string_view game_;
  int steps_;
  int step_;
  int entered_ = 0;
};

}  // namespace kavics
