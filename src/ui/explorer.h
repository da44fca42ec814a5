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
  // The link names the tool by `key`, which is also the start of the tools' strings.
  Explorer(const Start& start, Words tools, int usual = 0, std::string_view key = "tool");

  int tool() const { return tool_; }
  // Draws on a card. Returns a remark on how the figure stands, which is shown and spoken, or nothing.
  virtual std::string figure(Ui& ui, Rect stage) = 0;
  virtual void controls(Ui& ui, Flow& flow) = 0;
  // After another tool has been picked.
  virtual void enter(Ui& /*ui*/, int /*left*/) {}
  virtual void save_settings(Link& link) const = 0;
  // Above a tool's remark. `key` names its usual introduction.
  virtual void introduce(Ui& ui, Flow& flow, const std::string& key, Font font) const {
    flow.text(ui.say(key), font);
  }
  // Its figures need more of a portrait screen than the words would leave.
  bool has_large_figures_ = false;

 private:
  std::string_view game_;
  Words tools_;
  std::string_view key_;
  Frame frame_;
  int tool_ = 0;
};

}  // namespace kavics
