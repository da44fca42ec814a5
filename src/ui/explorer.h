#pragma once

#include "ui/activity.h"
#include "ui/widgets/flow.h"

namespace kavics {

// An Explore view that switches between a few tools, each a figure on the stage with controls beside it.
// A tool has the strings <game>.tool.<word> and <game>.tool.<word>.intro.
class Explorer : public Activity {
 public:
  void show(Ui& ui, Rect area) final;
  void save(Link& link) const final;

 protected:
  Explorer(const Start& start, std::string_view game, Words tools);

  int tool() const { return tool_; }
  // Draws on a card. Returns a remark on how the figure stands, which is shown and spoken, or nothing.
  virtual std::string figure(Ui& ui, Rect stage) = 0;
  virtual void controls(Ui& ui, Flow& flow) = 0;
  virtual void save_settings(Link& link) const = 0;

 private:
  std::string_view game_;
  Words tools_;
  int tool_;
};

}  // namespace kavics
